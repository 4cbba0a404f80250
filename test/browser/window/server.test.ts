import { once } from 'node:events'
import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { WebSocket } from 'ws'
import { Changes } from '../../../src/browser/window/changes.ts'
import { LEFT_FOR_GOOD } from '../../../src/browser/window/protocol.ts'
import { MAX_BACKUP_BYTES } from '../../../src/records/backup/format.ts'
import { Recorder } from '../../../src/records/recorder.ts'
import { crash } from '../../records/games.ts'
import { seedWithNoMeal, storeIn } from '../../support/games.ts'
import { scratchFolder, storedGames, until } from '../../support/terminal.ts'
import { circlingRecord, startWindow } from '../command.ts'

const ID = 'abcdefgh'

async function get({ address }, path, headers = {}) {
  const [response] = await once(request(address, { path, headers }).end(), 'response')
  return response.resume()
}

/** A tab's socket, without the page. */
async function openSocket({ address }, { token = new URL(address).hash.slice(1), headers = {} } = {}) {
  const socket = new WebSocket(`ws://${new URL(address).host}`, token ? [token] : [], { headers })
  await once(socket, 'open')
  const changes = new Changes()
  const pack = (record, id = ID) => changes.pack({ id, record })

  async function call(name, ...args) {
    socket.send(JSON.stringify({ name, args, number: 1 }))
    return JSON.parse((await once(socket, 'message'))[0])
  }

  const move = (record, id = ID) => socket.send(JSON.stringify({ name: 'move', args: [pack(record, id)] }))
  return { socket, call, move, save: (record, id = ID) => call('save', pack(record, id)) }
}

describe('a change', () => {
  it('brings any state after any other, also through JSON', () => {
    const turns = fc.stringMatching(/^[ud]{0,4}$/)
    const state = fc.record({ id: fc.constantFrom('a', 'b'), turns, ticks: fc.nat(2) })
    fc.assert(fc.property(fc.array(state), (states) => {
      const [sender, receiver] = [new Changes(), new Changes()]
      for (const { id, ...record } of states)
        expect(receiver.unpack(JSON.parse(JSON.stringify(sender.pack({ id, record }))))).toEqual({ id, record })
    }), { seed: 1 })
  })

  it('holds only what is new', () => {
    const [changes, record] = [new Changes(), circlingRecord(1000)]
    changes.pack({ id: ID, record })
    expect(changes.pack({ id: ID, record: { ...record, ticks: 1001, turns: `${record.turns}u` } }))
      .toEqual({ id: ID, fields: { ticks: 1001 }, kept: 1000, added: 'u' })
  })
})

describe('the server', () => {
  it('has a port on 127.0.0.1 and a token of its own for each run', async () => {
    const addresses = [(await startWindow()).address, (await startWindow()).address]
    for (const address of addresses)
      expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\da-f]{32}$/)
    expect(new URL(addresses[0]).hash).not.toBe(new URL(addresses[1]).hash)
  })

  it.runIf(process.platform === 'linux')('listens on no other interface', async () => {
    const { port } = new URL((await startWindow()).address)
    const hexPort = Number(port).toString(16).toUpperCase().padStart(4, '0')
    expect(readFileSync('/proc/net/tcp', 'utf8')).toContain(`0100007F:${hexPort} 00000000:0000`)
  })

  it('gives data only for the token, and only to its own host and origin', async () => {
    const command = await startWindow()
    const { origin, port } = new URL(command.address)
    expect(await (await openSocket(command, { headers: { origin } })).call('list')).toEqual({ number: 1, result: [] })
    for (const token of ['', '0'.repeat(32)])
      await expect(openSocket(command, { token })).rejects.toThrow('403')
    const origins = ['http://snake.example', 'http://127.0.0.1:1', 'null'].map(origin => ({ origin }))
    for (const headers of [{ host: `snake.example:${port}` }, ...origins]) {
      await expect(openSocket(command, { headers })).rejects.toThrow('403')
      expect((await get(command, '/', headers)).statusCode).toBe(403)
    }
  })

  it('serves the page under a strict policy, and no other file', async () => {
    const command = await startWindow()
    const { statusCode, headers } = await get(command, '/')
    expect(statusCode).toBe(200)
    expect(headers['content-security-policy']).toMatch(/default-src 'none'; script-src 'self';/)
    expect(headers['content-security-policy']).not.toContain('unsafe')
    for (const path of ['/../index.js', '/%2e%2e/index.js', '/THIRD-PARTY-LICENSES.md'])
      expect((await get(command, path)).statusCode).toBe(404)
  })

  it('refuses what is too large, malformed or false, and takes no path', async () => {
    const command = await startWindow()
    const { call, save, move, socket: last } = await openSocket(command)
    for (const [message, code] of [[Buffer.alloc(2 * MAX_BACKUP_BYTES + 1), 1009], ['{', 1007]]) {
      const { socket } = await openSocket(command)
      socket.send(message)
      expect((await once(socket, 'close'))[0]).toBe(code)
    }
    const record = circlingRecord(4)
    expect((await save({ ...record, score: 900 })).problem).toContain('claims a score of 900')
    expect((await save(record, '../game')).problem).toBe('the call is not valid')
    expect((await call('constructor')).problem).toBe('there is no such call')
    for (const [name, argument] of [['load', '../preferences'], ['remove', '../..'], ['savePreferences', { mode: 7 }]])
      expect((await call(name, argument)).problem).toBe('the call is not valid')
    for (const args of [['../name', '{}'], ['name', '#!/bin/sh'], ['name', '{}', 'sh']])
      expect((await call('writeJson', ...args)).problem).toBe('the call is not valid')
    const falseGames = { games: [{ id: ID, record: { ...record, score: 900 } }], mazes: [] }
    expect((await call('add', falseGames)).problem).toContain('claims a score of 900')
    const question = { id: 'a', who: './bot.js', seat: 1, options: {}, position: {} }
    expect((await call('think', question)).problem).toBe('the command was not given that bot')
    expect((await call('best', { ...record, mode: 'daily', day: '../..' })).problem).toContain('"day"')
    move({ ...record, score: 800 })
    last.close(LEFT_FOR_GOOD)
    command.child.kill('SIGTERM')
    await command.ended
    expect(readdirSync(command.home)).toEqual([])
  })

  it('saves a game past ten million ticks', async () => {
    const command = await startWindow()
    const record = { ...circlingRecord(0, { mode: 'arcade', seed: seedWithNoMeal() }), ticks: 10_000_001 }
    expect((await (await openSocket(command)).save(record)).result).toBe(ID)
    expect((await storeIn(command.home).load(ID)).record.ticks).toBe(10_000_001)
  })

  it('saves the moves after a fork under the fork\'s ID', async () => {
    const command = await startWindow()
    await storeIn(command.home).save({ id: ID, record: { ...circlingRecord(0), ticks: 1, turns: 'd' } })
    const { save, move, socket } = await openSocket(command)
    const { result: fork } = await save(circlingRecord(4))
    move(circlingRecord(6))
    socket.close(LEFT_FOR_GOOD)
    await command.ended
    expect(Object.fromEntries(storedGames(command.home).map(({ id, ticks }) => [id, ticks])))
      .toEqual({ [ID]: 1, [fork]: 6 })
    expect(command.output).toContain(`temir-sg continue ${fork}`)
  })

  it('saves the last move of a tab whose socket breaks', async () => {
    const command = await startWindow()
    const { move, call, socket } = await openSocket(command)
    move(circlingRecord(5))
    await call('list')
    socket.terminate()
    await until(() => expect(storedGames(command.home)).toMatchObject([{ id: ID, ticks: 5 }]))
  })

  it('retries at its end a save that failed in a tab that has closed', async () => {
    const file = join(scratchFolder(), 'file')
    writeFileSync(file, '')
    const command = await startWindow([], { home: join(file, 'data') })
    const [first, reloaded] = [await openSocket(command), await openSocket(command)]
    expect((await first.save(circlingRecord(4))).problem).toBe('the data folder cannot be created')
    first.socket.close(LEFT_FOR_GOOD)
    await once(first.socket, 'close')
    await reloaded.call('list')
    rmSync(file)
    reloaded.socket.close(LEFT_FOR_GOOD)
    await command.ended
    expect(await storeIn(command.home).list()).toMatchObject([{ id: ID, ticks: 4 }])
    expect(command.output).toContain(`temir-sg continue ${ID}`)
  })

  it('does not call a game unsaved that failed in one tab and was then saved in another', async () => {
    const folder = join(scratchFolder(), 'folder')
    writeFileSync(folder, '')
    const command = await startWindow([], { home: join(folder, 'data') })
    const [first, reloaded] = [await openSocket(command), await openSocket(command)]
    await first.save(circlingRecord(4))
    rmSync(folder)
    await reloaded.save(circlingRecord(6))
    renameSync(folder, `${folder}-unplugged`)
    writeFileSync(folder, '')
    await reloaded.save(circlingRecord(2), 'another2')
    for (const { socket } of [first, reloaded])
      socket.close(LEFT_FOR_GOOD)
    await command.ended
    expect(command.output).toMatch(/Not saved: the data folder cannot be created\n$/)
  })

  it('does not offer a game that another tab has finished', async () => {
    const command = await startWindow()
    const { save, move, socket } = await openSocket(command)
    const record = circlingRecord(4)
    move(record)
    await save(record)
    await storeIn(command.home).save({ id: ID, record: crash(new Recorder(record)).toRecord() })
    socket.close(LEFT_FOR_GOOD)
    await command.ended
    expect(command.output).toMatch(/unfinished\nSeed circle\nThis game was continued elsewhere.\n$/)
  })

  it('ends on Ctrl-C even if a tab never answers, and does not call its game saved', async () => {
    const command = await startWindow()
    const { move, call } = await openSocket(command)
    move(circlingRecord(5))
    await call('list')
    command.child.kill('SIGINT')
    expect(await command.ended).toEqual({ status: null, signal: 'SIGINT' })
    expect(storedGames(command.home)).toMatchObject([{ ticks: 5 }])
    expect(command.output).toContain('A tab stopped answering')
    expect(command.output).not.toContain('Saved')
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
    const command = await startWindow([], { opens: true, env: { PATH: scratchFolder() } })
    expect((await get(command, '/')).statusCode).toBe(200)
    command.child.kill('SIGTERM')
    expect((await command.ended).signal).toBe('SIGTERM')
    expect(command.errors).toBe('')
  })
})
