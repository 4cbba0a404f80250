import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startThreads } from '../../../src/sim/threads/thread.ts'
import { folderWith, run, safeMove, startSnake } from '../../sim/support.ts'
import { BIN, environment, isAlive, ROOT, scratchFolder, until } from '../../support/terminal.ts'

test('a bot that is blocked in execSync ends the command at its timeout, and its program too', async () => {
  const bot = `import { execSync } from 'node:child_process'
    const block = () => execSync('sleep 600 & echo $! > pid; wait')
    export default () => game => game.ticks === 1 ? block() : 'up'`
  const [cwd, snake] = [folderWith({ 'bot.mjs': bot }), await startSnake()]
  const { status, stderr } = await run(`sim --bot bot.mjs --rival ${snake.url} --seed a --timeout 1000`, { cwd })
  expect([status, stderr]).toEqual([2, 'temir-sg: on seed a-1, at tick 1, the bot gave no answer in 1000 ms\n'])
  expect(isAlive(readFileSync(join(cwd, 'pid'), 'utf8').trim())).toBe(false)
  expect(snake.statesOf('end').map(({ game }) => game.id)).toEqual([snake.statesOf('start')[0].game.id])
})

const BLOCK = 'execSync(`sleep 600 & echo ${process.pid} $! > pids; wait`)'
const LEAVE = 'execSync(`sleep 600 > /dev/null 2>&1 & echo ${process.pid} $! > pids`)'

test.each([
  ['is killed while its bot is blocked', BLOCK, 'SIGKILL', null],
  ['is killed while its bot loops', `${LEAVE}; for (;;);`, 'SIGKILL', null],
  ['is interrupted while its bot is blocked', BLOCK, 'SIGINT', 130],
  ['ends as usual', LEAVE, null, 0],
  ['loses its bot to a crash', `${LEAVE}; process.kill(process.pid, 'SIGKILL')`, null, 2],
])('no process is left when the command %s', async (_, code, signal, status) => {
  const bot = `import { execSync } from 'node:child_process'\nexport default () => { ${code}; return () => 'up' }`
  const cwd = folderWith({ 'bot.mjs': bot })
  const args = [BIN, ...'sim --bot bot.mjs --games 1 --timeout 0'.split(' ')]
  const child = execFile(process.execPath, args, { cwd, env: environment(cwd) })
  const exited = once(child, 'exit')
  const pids = await until(() => /(\d+) (\d+)\n/.exec(readFileSync(join(cwd, 'pids'), 'utf8')).slice(1))
  if (signal)
    child.kill(signal)
  expect((await exited)[0]).toBe(status)
  await until(() => expect(pids.filter(isAlive)).toEqual([]))
})

test.each(['for (;;);', 'await new Promise(() => {})'])('a module that never loads is stopped: %s', async (source) => {
  const files = [join(folderWith({ 'bot.mjs': source }), 'bot.mjs')]
  const settings = { files, limit: 50, startLimit: 100, servers: [] }
  const file = join(ROOT, 'dist/command/thread.cjs')
  const { threads: [thread], close } = startThreads({ file, settings, count: 1, seedOf: () => null })
  onTestFinished(close)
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
