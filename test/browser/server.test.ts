import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { MAX_RECORD_BYTES } from '../../src/records/parse.ts'
import { scratchFolder, storedGames, until } from '../support/terminal.ts'
import { circlingRecord, startWindow } from './command.ts'

async function startServer(args = [], options = {}) {
  const command = await startWindow(args, options)
  const { hostname, port, hash } = new URL(command.address)

  function send(method, path, { body = '', headers = {} } = {}) {
    return new Promise((resolve, reject) => {
      request({ hostname, port, method, path, headers: { authorization: `Bearer ${hash.slice(1)}`, ...headers } }, async (response) => {
        const text = path === '/api/presence' && response.statusCode === 200 ? '' : (await response.on('error', () => {}).toArray()).join('')
        resolve({ status: response.statusCode, headers: response.on('error', () => {}).headers, text })
      }).on('error', reject).end(body)
    })
  }

  const call = (name, body = null, headers = {}) => send('POST', `/api/${name}`, { body: JSON.stringify(body), headers })
  return { command, port, send, call }
}

function progressTo(ticks, changes = {}) {
  const { date, score, length, cause, turns } = circlingRecord(ticks)
  return { key: 'one', date, ticks, score, length, cause, knownTurns: 0, newTurns: turns, ...changes }
}

const BEGINNING = { key: 'one', record: circlingRecord(0), receipt: null }

describe('the server', () => {
  it('has a port on 127.0.0.1 and a token of its own for each run', async () => {
    const addresses = [(await startWindow()).address, (await startWindow()).address]
    for (const address of addresses)
      expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\da-f]{32}$/)
    expect(new URL(addresses[0]).hash).not.toBe(new URL(addresses[1]).hash)
  })

  it.runIf(process.platform === 'linux')('listens on no other interface', async () => {
    const { port } = await startServer()
    const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0')
    expect(readFileSync('/proc/net/tcp', 'utf8')).toContain(`0100007F:${hexPort} 00000000:0000`)
  })

  it('gives data only for the token, and only to its own host and origin', async () => {
    const { call, send, port } = await startServer()
    expect((await call('list', null, { origin: `http://127.0.0.1:${port}` })).status).toBe(200)
    for (const name of ['opening', 'begin', 'save', 'load', 'list', 'newestUnfinished', 'best', 'streak', 'loadPreferences', 'savePreferences', 'quit', 'presence']) {
      for (const authorization of ['', `Bearer ${'0'.repeat(32)}`])
        expect((await call(name, null, { authorization })).status).toBe(401)
    }
    for (const headers of [{ host: `snake.example:${port}` }, { origin: 'http://snake.example' }, { origin: 'http://127.0.0.1:1' }, { origin: 'null' }]) {
      expect((await call('list', null, headers)).status).toBe(403)
      expect((await send('GET', '/', { headers })).status).toBe(403)
    }
  })

  it('serves the page under a strict policy, and no other file', async () => {
    const { send } = await startServer()
    const { status, headers } = await send('GET', '/', { headers: { authorization: '' } })
    expect(status).toBe(200)
    expect(headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/)
    expect(headers['content-security-policy']).not.toContain('unsafe')
    for (const path of ['/../index.js', '/%2e%2e/index.js', '/THIRD-PARTY-LICENSES.md', '/api/list'])
      expect((await send('GET', path)).status).toBe(404)
    expect((await send('POST', '/api/constructor')).status).toBe(404)
  })

  it('refuses bodies that are too large, malformed or false', async () => {
    const { call, send, command } = await startServer()
    expect((await send('POST', '/api/begin', { body: ' '.repeat(MAX_RECORD_BYTES + 1) })).status).toBe(413)
    expect((await send('POST', '/api/begin', { body: '{' })).status).toBe(400)
    expect((await call('save', progressTo(4))).status).toBe(400)
    expect((await call('begin', { ...BEGINNING, record: { ...BEGINNING.record, score: 900 } })).status).toBe(400)
    await call('begin', BEGINNING)
    expect(await call('save', progressTo(4, { score: 900 }))).toMatchObject({ status: 400, text: expect.stringContaining('claims a score of 900') })
    expect((await call('savePreferences', { mode: 7 })).status).toBe(400)
    expect(readdirSync(command.home)).toEqual([])
  })

  it('neither gives nor takes a path', async () => {
    const { call } = await startServer()
    await call('begin', BEGINNING)
    const receipt = JSON.parse((await call('save', progressTo(4))).text)
    for (const answer of [receipt, JSON.parse((await call('load', receipt.id)).text), JSON.parse((await call('newestUnfinished')).text)])
      expect(answer.revision).toMatch(/^[\da-f-]+$/)
    for (const [name, body] of [
      ['load', '../preferences'],
      ['streak', '../..'],
      ['best', { ...BEGINNING.record, mode: 'daily', day: '../..' }],
      ['begin', { ...BEGINNING, receipt: { id: receipt.id, revision: 'unfinished/1-a-1.json' } }],
    ])
      expect((await call(name, body)).status).toBe(400)
  })

  it('makes one game of saves that come together, twice or out of order', async () => {
    const { call, command } = await startServer()
    await call('begin', BEGINNING)
    await Promise.all([8, 8, 12].map(ticks => call('save', progressTo(ticks))))
    await call('save', progressTo(4))
    expect(storedGames(command.home)).toMatchObject([{ ticks: 12 }])
  })

  it('keeps a connection free for saves, however many tabs are opened', async () => {
    const { call } = await startServer()
    const statuses = []
    for (let tab = 0; tab < 6; tab++)
      statuses.push((await call('presence')).status)
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429])
  })

  it('ends on Ctrl-C even if a tab never answers', async () => {
    const { call, command } = await startServer()
    await call('presence')
    command.child.kill('SIGINT')
    expect(await command.ended).toEqual({ status: null, signal: 'SIGINT' })
  })
})

describe.skipIf(process.platform === 'win32')('opening the browser', () => {
  it('hands the printed address to the system\'s opener', async () => {
    const folder = scratchFolder()
    for (const name of ['xdg-open', 'open'])
      writeFileSync(join(folder, name), `#!/bin/sh\necho "$1" > "${folder}/opened"\n`, { mode: 0o755 })
    const { address } = await startWindow([], { opens: true, env: { PATH: folder } })
    await until(() => expect(readFileSync(join(folder, 'opened'), 'utf8')).toBe(`${address}\n`))
  })

  it('goes on serving when there is no opener', async () => {
    const { command, call } = await startServer([], { opens: true, env: { PATH: scratchFolder() } })
    await call('begin', BEGINNING)
    expect((await call('save', progressTo(4))).status).toBe(200)
    command.child.kill('SIGTERM')
    expect((await command.ended).signal).toBe('SIGTERM')
    expect(command.errors).toBe('')
  })
})
