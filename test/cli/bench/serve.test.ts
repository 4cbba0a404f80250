import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checkRequest } from '../../../src/battlesnake/request.ts'
import { createMatchSetup, createRival, Match, toBattlesnake } from '../../../src/index.ts'
import { moveRequestOf } from '../../../src/players/remote.ts'
import { MAX_GAMES, MAX_IDLE_MS, serveLevel, serveModule } from '../../../src/sim/serve/snakes.ts'
import { GameCounter } from '../../../src/sim/threads/counter.ts'
import { Pulse } from '../../../src/sim/threads/pulse.ts'
import { createTasks } from '../../../src/sim/threads/tasks.ts'
import { folderWith, run } from '../../sim/support.ts'
import { BIN, environment, scratchFolder, until } from '../../support/terminal.ts'

const { options, position } = createMatchSetup({ mode: 'royale', seed: 'serve', players: 8 })
const START = new Match(options, position)
const requestFor = (id, { seat = 2, timeout = 10_000 } = {}) => toBattlesnake(START, seat, { id, timeout, snakes: [] })

async function startServer(line, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [BIN, ...`serve --port 0 ${line}`.split(' ')], { cwd, env: environment(cwd) })
  onTestFinished(() => child.kill())
  let log = ''
  child.stderr.on('data', (text) => { log += text })
  const [url] = String(await once(child.stdout, 'data')).match(/http\S+/)

  async function post(path, body) {
    const response = await fetch(url + path, { method: 'POST', body: body.game ? JSON.stringify(body) : body })
    return { status: response.status, ...await response.json() }
  }

  return { url, child, post, logged: text => until(() => expect(log).toMatch(text)) }
}

test('a level answers as it plays at home, on loopback, and refuses bad requests without stopping', async () => {
  const { url, child, post } = await startServer('--level hard --jobs 1')
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/)
  expect(await (await fetch(url)).json()).toMatchObject({ apiversion: '1' })

  const request = requestFor('a')
  const squads = { ...request, game: { ruleset: { name: 'squad' } } }
  const refused = [['{', 400], ['[]', 400], [squads, 400], [{ ...request, you: { id: 'nobody' } }, 400],
    [{ ...request, board: { ...request.board, width: 101 } }, 400], [' '.repeat(2_000_000), 413]]
  for (const [body, status] of refused)
    expect(await post('/move', body)).toEqual({ status, error: expect.any(String) })
  expect(await post('/mvoe', request)).toMatchObject({ status: 404 })

  const answers = await Promise.all([0, 1, 2].map(seat => post('/move', requestFor(`game ${seat}`, { seat }))))
  expect(answers).toEqual([0, 1, 2].map(seat => ({ status: 200, move: createRival(3)(START, seat) })))
  const second = await run(`serve --level 1 --port ${new URL(url).port}`)
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('the port is in use') })
  child.kill('SIGINT')
  expect((await once(child, 'exit'))[0]).toBe(130)
})

test('a module has a bot for each game, keeps its seat, and is served on after it throws or hangs', async () => {
  const bot = `let release
    export default () => {
      let moves = 0
      return (match, seat) => {
        if (match.ticks === 1) return new Promise((resolve) => { release = resolve; console.log('waiting') })
        if (match.ticks === 2) release('left')
        if (match.ticks === 3) throw new Error('oops')
        while (match.ticks === 4);
        return seat === 2 ? ['up', 'right', 'down'][moves++] : 'left'
      }
    }`
  const { post, logged } = await startServer('--bot bot.mjs --jobs 1', folderWith({ 'bot.mjs': bot }))
  const ask = (id, turn, timeout = 10_000) => post('/move', { ...requestFor(id, { timeout }), turn })
  const afterDeath = requestFor('a')
  afterDeath.board.snakes.shift()
  expect([await ask('a', 0), await ask('b', 0), await post('/move', afterDeath)].map(({ move }) => move))
    .toEqual(['up', 'up', 'right'])
  await post('/end', afterDeath)
  expect(await ask('a', 0)).toMatchObject({ move: 'up' })

  const waiting = ask('a', 1)
  await logged('waiting')
  expect([await ask('b', 2), await waiting].map(({ move }) => move)).toEqual(['right', 'left'])

  expect(await ask('a', 3)).toEqual({ status: 500, error: expect.not.stringContaining('oops') })
  await logged('the bot threw: oops (bot.mjs:7)')
  expect(await ask('a', 4, 50)).toMatchObject({ status: 503 })
  await logged('stuck in the game a')
  expect(await ask('b', 0)).toMatchObject({ move: 'up' })
})

test('a module that cannot be loaded ends the command, with one message', async () => {
  expect(await run('serve --bot missing.mjs --port 0 --jobs 1'))
    .toMatchObject({ status: 2, stderr: 'temir-sg: cannot load the bot missing.mjs: there is no such file.\n' })
})

test('games that never end are forgotten', async () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const held = new Set()
  const snake = serveModule('bot.mjs', [{ move: ({ id }) => held.add(id), forget: id => held.delete(id) }])
  for (let game = 0; game < MAX_GAMES + 10; game++)
    snake.move(checkRequest(requestFor(`${game}`)))
  expect(held.size).toBe(MAX_GAMES)
  vi.advanceTimersByTime(MAX_IDLE_MS)
  expect(held.size).toBe(0)
})

test('a move that can no longer be in time is skipped, so one game too many does not make all late', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const who = join(folderWith({ 'bot.mjs': '' }), 'bot.mjs')
  let moveMs = 100
  const think = () => vi.setSystemTime(Date.now() + moveMs) && 'up'
  const settings = { files: [who], servers: [], limit: 0, startLimit: 0 }
  const importModule = async () => ({ default: () => think })
  const tasks = createTasks({ settings, pulse: new Pulse(), counter: new GameCounter(), importModule })
  await tasks.load([who])
  const request = moveRequestOf(START, { id: 'a', who, seat: 0 })
  const ask = () => ({ request, deadline: Date.now() + 475, limitMs: 475 })

  // Each game asks again as soon as it has an answer, or has run out of time.
  async function movesInTime(games) {
    const waiting = Array.from({ length: games }, ask)
    let count = 0
    for (let moves = 0; moves < 50; moves++) {
      const due = waiting.shift()
      count += Number(await tasks.thinkBy(due) !== null && Date.now() <= due.deadline)
      waiting.push({ ...due, deadline: Math.min(Date.now(), due.deadline) + 475 })
    }
    return count
  }

  expect([await movesInTime(4), await movesInTime(5)]).toEqual([50, 40])
  moveMs = 1000
  await movesInTime(1)
  moveMs = 1
  expect(await movesInTime(1)).toBe(50)
})

test('when hard is late, normal moves for it, and that is said', async () => {
  const [onProblem, move] = [vi.fn(), vi.fn(async () => null)]
  const snake = serveLevel(3, [{ move }], onProblem)
  expect(await snake.move(checkRequest(requestFor('a', { timeout: 100 })))).toBe(createRival(2)(START, 2))
  expect([move.mock.calls[0][1], onProblem.mock.calls.length]).toEqual([50, 1])
})
