import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { KEYS, play, runPiped, storedGames } from '../support/terminal.ts'

const HOST = ['host', '--host', '127.0.0.1', '--port', '0']
const linkOn = async terminal => /http:\S+#\w+/.exec(await terminal.waitFor(/#\w{6}/))[0]

function allStored(home) {
  const entries = readdirSync(home, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile())
  return entries.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join()
}

test('two terminals play a round, each keeps it, and the word is stored nowhere', async () => {
  const host = play([...HOST, '--name', 'Hal', '--mode', 'royale', '--speed', '30'])
  const link = await linkOn(host)
  const guest = play(['join', link.replace('http://', ''), '--name', 'Ann'], { columns: 40, rows: 16 })
  await guest.waitFor('royale 11x11')
  guest.type('n')
  await guest.waitFor('done')
  guest.type('Zoë q')
  await guest.waitFor('Zoë q_')
  guest.type(KEYS.enter)
  await host.waitFor('Zoë q')

  host.type(KEYS.enter)
  await guest.waitFor('Waiting for the host')

  // The next round replaces a message that the guest was copying, and Ctrl-Z pauses it for all.
  guest.type('y')
  await guest.waitFor('Enter back')
  host.type(KEYS.enter)
  await guest.waitFor('Get ready')
  guest.type(KEYS.ctrlZ)
  await host.waitFor('Paused by Zoë q')
  host.type(KEYS.ctrlC)
  await guest.waitFor('The host has left.')
  guest.type('q')
  expect((await Promise.all([host.ended(), guest.ended()])).map(({ status }) => status)).toEqual([0, 0])
  const [[ofHost], [ofGuest]] = [storedGames(host.home), storedGames(guest.home)]
  expect(ofGuest).toMatchObject({ ticks: ofHost.ticks, match: { live: { seat: 1, names: ['Hal', 'Zoë q'] } } })
  expect(runPiped(['continue', ofGuest.id], guest).stderr).toContain('cannot be continued alone')
  expect(allStored(host.home) + allStored(guest.home) + host.scrollback()).not.toContain(link.split('#')[1])
})

test('join ends with status 2 and the cause', async () => {
  const host = play(HOST)
  const [address] = (await linkOn(host)).split('#')
  const silent = createServer(socket => socket.on('error', () => {}))
  await once(silent.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void silent.close())
  const causes = [
    [`${address}#wrong`, 'word after the # is wrong'],
    [address, 'needs the whole link'],
    [`127.0.0.1:${silent.address().port}/#word`, 'no answer from 127.0.0.1'],
  ]
  await Promise.all(causes.map(async ([link, cause]) => {
    const guest = play(['join', link], { columns: 200 })
    expect([(await guest.ended()).status, guest.text()]).toEqual([2, expect.stringContaining(cause)])
  }))

  const second = play([...HOST.slice(0, -1), new URL(address).port], { columns: 200 })
  expect([(await second.ended()).status, second.text()]).toEqual([2, expect.stringContaining('the port is in use')])
})
