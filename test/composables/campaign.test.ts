import { expect, test } from 'vitest'
import { tagsOf } from '../../src/app/board/tags.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { createBot } from '../../src/index.ts'
import { STAGES, stageSeed } from '../../src/modes/campaign/index.ts'
import { starsOf } from '../../src/records/record.ts'
import { openApp, START } from '../support/app.ts'
import { homeWith, playedOut, storeIn } from '../support/games.ts'
import { wordsOf } from '../support/verdict.ts'

const cleared = stage => playedOut({ mode: 'campaign', stage, seed: stageSeed(stage) })

/** Presses the keys that the autopilot would. */
async function clear(app) {
  const bot = createBot(3)
  app.press('enter')
  while (app.game.status === 'playing') {
    expect(app.engine().ticks > 0 ? tagsOf(app.game) : []).toEqual([])
    app.press(bot(app.engine()))
    app.clock.advance(1000 / app.engine().speed + 0.5)
  }
  await app.settle()
}

test('a stage shows its goal, a crash costs nothing, and a win opens the next', async () => {
  const app = openApp()
  app.press('a', 'right', 'enter')
  await app.settle()
  expect([app.game.screen.name, app.game.campaign.newestOpen]).toEqual(['campaign', 1])
  app.press('left', 'enter')
  const { food, options } = app.engine()
  expect(statsOf(app.game).find(({ label }) => label === 'Goal').value).toBe(`0/${options.goal / 10} meals`)
  app.press('up')
  app.clock.advance(10_000)
  expect(wordsOf(app.game).title).toBe('Game over')
  app.press('enter')
  expect([app.engine().ticks, app.engine().food]).toEqual([0, food])

  await clear(app)
  expect(wordsOf(app.game)).toMatchObject({ title: 'Stage 1 cleared', isWin: true })
  const stars = starsOf(app.game.round.record)
  app.press('enter')
  expect(app.game.round.setup.stage.number).toBe(2)
  expect(tagsOf(app.game)).toEqual([{ seat: null, text: 'Each edge leads to the other side' }])
  expect(statsOf(app.game).find(({ label }) => label === 'Par').value).toBe(String(STAGES[1].par))
  app.press('m')
  await app.settle()
  expect([app.game.campaign.chosen, app.game.campaign.stars.slice(0, 2)]).toEqual([2, [stars, 0]])
})

test('the arrows follow the map, which winds back on every second row', async () => {
  const app = openApp({ name: 'campaign' })
  await app.settle()
  const keys = 'left up right right right right right left down down down right right'.split(' ')
  const visited = keys.map((key) => {
    app.press(key)
    return app.game.campaign.chosen
  })
  expect(visited).toEqual([1, 1, 2, 3, 4, 5, 5, 6, 11, 14, 19, 20, 20])
})

test.each([[100, 3], [101, 2], [150, 2], [151, 1]])('with a par of 100, %i ticks earn %i stars', (ticks, stars) => {
  expect(starsOf({ stage: { number: 1, par: 100 }, cause: 'goal', ticks })).toBe(stars)
  expect(starsOf({ stage: { number: 1, par: 100 }, cause: 'wall', ticks })).toBe(0)
})

test('a game keeps the stars of the par that it was played under, and the most stars count', async () => {
  const record = cleared(1)
  const under = par => ({ ...record, stage: { number: 1, par } })
  const { home } = await homeWith(under(1), under(record.ticks), under(record.ticks - 1))
  expect(await storeIn(home).stars()).toEqual([3, ...new Array(STAGES.length - 1).fill(0)])
})

test('somebody else\'s stage is practice, and opens nothing', async () => {
  const app = openApp(screenToRace({ ...cleared(1), imported: true }, START))
  await clear(app)
  expect(wordsOf(app.game).standing.brief).toBe('practice')
  app.press('enter')
  await clear(app)
  expect([app.game.round.setup.stage.number, (await app.store.stars())[0]]).toEqual([1, 0])
})

test('deleting a stage\'s game closes none of those after it', async () => {
  const { home } = await homeWith(cleared(3))
  const app = openApp({ name: 'campaign' }, { store: storeIn(home) })
  await app.settle()
  expect(app.game.campaign.newestOpen).toBe(4)
})
