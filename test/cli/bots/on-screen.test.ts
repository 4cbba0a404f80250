import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openPlayers } from '../../../src/cli/bots/on-screen.ts'
import { createRival, Match, SnakeGame } from '../../../src/index.ts'
import { folderWith, startSnake } from '../../sim/support.ts'
import { play, ROOT, until } from '../../support/terminal.ts'

const SYSTEM = { threadFile: join(ROOT, 'dist/command/thread.cjs'), stderr: process.stderr }
const botFile = source => join(folderWith({ 'bot.mjs': source }), 'bot.mjs')

test('a hard rival thinks on a thread, to the same end, and the other levels at once', async () => {
  const players = await openPlayers(SYSTEM, {}, ['human', '2'])
  const match = new Match({ cols: 11, rows: 11 })
  const [rival, autopilot] = [players.seatBot('2', 1), players.seatBot('3', 0)]
  // The first move waits for the bot's code to load.
  await Promise.all([rival.move(match), autopilot.move(new SnakeGame())])
  expect(rival.move(match)).toBe(createRival(2)(match, 1))
  expect(autopilot.move(new SnakeGame())).toBeTypeOf('string')
  await expect(players.seatBot('3', 1).move(match)).resolves.toBe(createRival(3)(match, 1))
  await players.close()
})

test('a module gets one object a game, though the window brings a new engine for each move', async () => {
  const bot = botFile('export default (first) => game => (first ??= game) === game && game.heading')
  const players = await openPlayers(SYSTEM, {}, [bot])
  const [player, game] = [players.seatBot(bot, 0), new SnakeGame()]
  for (const heading of ['up', 'right', 'down']) {
    game.turn(heading)
    game.tick()
    expect(await player.move(new SnakeGame(game.options, game.position()))).toBe(heading)
  }
  await players.close()
})

test('a module\'s error rejects its move, and is the fault', async () => {
  const bot = botFile('export default () => () => 7')
  const players = await openPlayers(SYSTEM, {}, [bot])
  await expect(players.seatBot(bot, 0).move(new SnakeGame())).rejects.toThrow('returned 7')
  expect(await players.fault).toMatchObject({ name: 'BotError' })
  await players.close()
})

test('a server hears once of the end of each game, also of one whose tab was closed', async () => {
  const { url, statesOf } = await startSnake()
  const players = await openPlayers(SYSTEM, { timeout: 0 }, [url])
  const [left, forgotten] = [players.seatBot(url, 0), players.seatBot(url, 0)]
  await Promise.all([left.move(new SnakeGame()), forgotten.move(new SnakeGame())])
  left.end(new SnakeGame())
  await players.close()
  await until(() => expect(new Set(statesOf('end').map(({ game }) => game.id)).size).toBe(2))
  expect(statesOf('end')).toHaveLength(2)
})

test('keys are heard while a module is stuck', async () => {
  const terminal = play(['--watch', '--timeout', '0', '--bot', botFile('export default () => () => { for (;;); }')])
  await terminal.waitFor('pause')
  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
})

test('keys are heard while a rival\'s server thinks, and it hears of the end', async () => {
  let answer
  const snake = await startSnake(() => new Promise((resolve) => { answer = () => resolve({ move: 'up' }) }))
  const terminal = play(['battlesnake', '--rival', snake.url, '--timeout', '0'])
  await until(() => expect(answer).toBeDefined())
  terminal.type('p')
  await terminal.waitFor('Paused')
  answer()
  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
  expect(snake.statesOf('end')).toHaveLength(1)
})
