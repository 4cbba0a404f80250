import { expect, test } from 'vitest'
import { screenToContinue, screenToRace } from '../../src/app/round/start-game.ts'
import { SIZES } from '../../src/index.ts'
import { playing, START } from '../support/app.ts'
import { linesOf, widthsOf } from '../support/emulator.ts'
import { recordOf, seedWithOneMeal } from '../support/games.ts'
import { show } from '../support/screens.ts'

const SMALLEST = { columns: 40, rows: 12 }

const over = record => ({ ...screenToContinue({ id: null, record }, START), name: 'over' })

function crashed(screen, options, key = 'enter') {
  const app = show(screen, { theme: 'emoji', ...options })
  app.press(key)
  app.clock.advance(9000)
  return app
}

test.each(['up', 'down', 'left'])('after a crash going %s, the crash and the border are whole', async (key) => {
  const buffer = await crashed(playing(), {}, key).buffer()
  const lines = linesOf(buffer)
  const top = lines.findIndex(line => line.includes('▄▄▄'))
  const bottom = lines.findLastIndex(line => line.includes('▀▀▀'))
  expect(lines.join('\n')).toSatisfy(text => text.includes('💥') && !/😂|Seed|temir-sg/.test(text))
  expect(new Set(widthsOf(buffer).slice(top, bottom + 1)).size).toBe(1)
})

test('a new best looks like a success, and the header agrees', async () => {
  const app = crashed(playing())
  expect(await app.text()).toMatch(/Score 0 [^]*Game over/)
  app.game.open(playing({ seed: seedWithOneMeal() }))
  app.press('enter')
  app.clock.advance(9000)
  expect(await app.text()).toMatch(/Score 10 .*Best 10\n[^]*🎉 New best! 🎉/)
  app.game.open(playing({ seed: seedWithOneMeal() }))
  app.press('enter')
  app.clock.advance(9000)
  expect(await app.text()).toMatch(/Best 10\n[^]*Game over[^]*ties your best/)
})

test.each([
  [0, ' 10 to bronze'],
  [190, '🥉 bronze, 10 to silver'],
  [200, '🥈 silver, 300 to gold'],
  [500, '🥇 gold, 300 to trophy'],
  [800, '🏆 trophy'],
])('a score of %i gets "%s"', async (score, medal) => {
  let record
  // On its way into the wall, the snake may chance on another meal.
  for (let seed = 0; record?.score !== score; seed++)
    record = recordOf({ seed: `medal${seed}` }, game => game.score >= score, { crash: true })
  const stored = { id: 'another2', record }
  const app = show({ name: 'over', ...stored }, { theme: 'emoji', unsaved: [stored], ...SMALLEST })
  expect(await app.text()).toContain(medal)
})

test('a full board is a win, and looks like one', async () => {
  const text = await show(over(recordOf({ cols: 6, rows: 6 }, () => false)), { theme: 'emoji' }).text()
  expect(text).toMatch(/🎉 You win 🎉[^]*filled the board/)
  expect(text).not.toMatch(/💥|Game over/)
})

test.each([
  ['standard', {}, /│ +the ghost wins by \d+ +│/],
  ['small', {}, /the ghost wins by \d+/],
  ['small', SMALLEST, /the ghost wins by \d+/],
])('a lost race on the %s board in %j says so, and again at the exit', async (size, room, verdict) => {
  const ghost = recordOf(SIZES[size], game => game.score === 120, { crash: true })
  const app = crashed(screenToRace(ghost, START), room)
  expect(await app.text()).toMatch(verdict)
  expect(await app.text()).not.toContain('best')
  expect(await app.text('q')).toMatch(/^Game over: hit the wall · the ghost wins by \d+\n/)
})

test('a shared message stays at the exit, with its code on one line however narrow the terminal is', async () => {
  const record = recordOf({}, game => game.score === 300, { crash: true })
  const app = show(over(record), { theme: 'emoji', ...SMALLEST })
  expect(await app.text()).toContain('y share')
  await app.text('y')
  expect(app.sent[0].split('\n')[2].length).toBeGreaterThan(SMALLEST.columns)
  app.press('q')
  await app.settle()
  expect(app.frame().slice(-3)).toEqual(app.sent[0].split('\n').map(line => expect.stringContaining(line)))
})

test('Exit is five lines at most, even with a long seed in a narrow terminal', async () => {
  const app = show(playing({ cols: 18, rows: 8, seed: '蛇'.repeat(256) }), SMALLEST)
  app.press('up')
  app.clock.advance(125)
  const buffer = await app.buffer('q')
  expect(linesOf(buffer).join('\n')).toMatch(/^.*unfinished\nSeed 蛇+\n蛇+\.\.\.\nSaved.*\ntemir-sg continue \w+$/)
  expect(Math.max(...widthsOf(buffer))).toBeLessThanOrEqual(40)
})

test.each(['up', 'down'])('at one pixel a cell, a crash going %s shows, and then the whole card', async (key) => {
  const app = show(playing(), SMALLEST)
  app.press(key)
  while (app.game.status === 'playing')
    app.clock.advance(25)
  expect(await app.text()).toSatisfy(text => /X/.test(text) && !/Game over/.test(text))
  app.clock.advance(600)
  expect(await app.text()).toMatch(/Score[^]*\+-+\+[^]*Game over[^]*hit the wall[^]*\+-+\+[^]*again/)
})
