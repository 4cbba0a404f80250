import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeScratch } from '../support/games.ts'
import { play, scratchFolder } from '../support/terminal.ts'

/** Method names survive minifying. Each of these occurs in only one part of the program. */
const MARKS = { solver: 'followsStreets', rivals: 'bestChance', sockets: 'Sec-WebSocket-Key', qrCode: 'maskPattern' }

/** The parts whose code the command has loaded by the time that it has shown `text` and quit. */
async function partsLoaded(args, text) {
  const list = join(scratchFolder(), 'loaded.json')
  const write = `require('node:fs').writeFileSync(${JSON.stringify(list)}, JSON.stringify(Object.keys(require.cache)))`
  const preload = writeScratch('list.cjs', `process.on('exit', () => ${write})`)
  const terminal = play(args, { env: { NODE_OPTIONS: `--require "${preload}"` } })
  await terminal.waitFor(text)
  terminal.type('q')
  await terminal.ended()
  const code = JSON.parse(readFileSync(list, 'utf8')).map(file => readFileSync(file, 'utf8')).join()
  return Object.keys(MARKS).filter(part => code.includes(MARKS[part]))
}

test('Home loads neither the solver nor the rivals, and a game with a bot does', async () => {
  expect(await partsLoaded([], 'Campaign')).toEqual([])
  expect(await partsLoaded(['--watch'], 'Score 10')).toEqual(['solver', 'rivals'])
})

test('only live play loads the network and the QR code', async () => {
  expect(await partsLoaded(['host', '--host', '127.0.0.1', '--port', '0'], 'http')).toEqual(['sockets', 'qrCode'])
})
