import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startThread } from '../../src/sim/threads/thread.ts'
import { BIN, environment, ROOT, scratchFolder, until } from '../support/terminal.ts'
import { folderWith, run, safeMove, startSnake } from './support.ts'

const isRunning = pid => new Promise(resolve => execFile('ps', ['-o', 'stat=', '-p', pid], (_, state) => {
  resolve(/^\s*[^Z\s]/.test(state))
}))

test('a bot that is blocked in execSync ends the command at its timeout, and its program too', async () => {
  const bot = `import { execSync } from 'node:child_process'
    const block = () => execSync('sleep 600 & echo $! > pid; wait')
    export default () => game => game.ticks === 1 ? block() : 'up'`
  const [cwd, snake] = [folderWith({ 'bot.mjs': bot }), await startSnake()]
  const { status, stderr } = await run(`sim --bot bot.mjs --rival ${snake.url} --seed a --timeout 1000`, { cwd })
  expect([status, stderr]).toEqual([2, 'temir-sg: on seed a-1, at tick 1, the bot gave no answer in 1000 ms\n'])
  expect(await isRunning(readFileSync(join(cwd, 'pid'), 'utf8').trim())).toBe(false)
  expect(snake.statesOf('end').map(({ game }) => game.id)).toEqual([snake.statesOf('start')[0].game.id])
})

test.each(['for (;;);', 'await new Promise(() => {})'])('a module that never loads is stopped: %s', async (source) => {
  const files = [join(folderWith({ 'bot.mjs': source }), 'bot.mjs')]
  const settings = { files, limit: 50, startLimit: 100, servers: [] }
  const thread = startThread({ file: join(ROOT, 'dist/command/thread.cjs'), settings, seedOf: () => null })
  await expect(thread.load(files)).rejects.toThrow('the bot did not finish loading in 100 ms')
})

test.each([
  ['SIGINT', 'sim --json', 130],
  ['SIGTERM', 'sim --json', 143],
  ['SIGTERM', '--watch --quiet', 143],
])('%s ends %s, and the server gets the /end of the game that was cut short', async (signal, line, status) => {
  const [cwd, isSim] = [scratchFolder(), line.startsWith('sim')]
  const snake = await startSnake((state) => {
    if (isSim && snake.statesOf('start').length === 1)
      return { move: 'up' }
    if (state.turn === 3)
      child.kill(signal)
    return { move: safeMove(state) }
  })
  const args = [BIN, ...`${line} --cols 200 --rows 200 --bot ${snake.url} --timeout 0`.split(' ')]
  let stdout
  const child = execFile(process.execPath, args, { env: environment(cwd) }, (_, text) => { stdout = text })
  await until(() => expect(stdout).toBeDefined())
  expect(child.exitCode).toBe(status)
  expect(stdout && JSON.parse(stdout)).toEqual(isSim ? expect.objectContaining({ games: 1, interrupted: true }) : '')
  const idsOf = name => snake.statesOf(name).map(({ game }) => game.id)
  expect(idsOf('end')).toEqual(idsOf('start'))
  expect(snake.statesOf('end').at(-1).turn).toBe(snake.statesOf('move').at(-1).turn + 1)
})
