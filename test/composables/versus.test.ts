import { expect, test } from 'vitest'
import { tagsOf } from '../../src/app/board/tags.ts'
import { keySetNames } from '../../src/app/controls/keys.ts'
import { screenToContinue } from '../../src/app/round/start-game.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { statsOf } from '../../src/app/status/header-stats.ts'
import { SIZES } from '../../src/index.ts'
import { openApp, playing, START } from '../support/app.ts'
import { playedOut } from '../support/games.ts'
import { wordsOf } from '../support/verdict.ts'

const COUNTDOWN_MS = 2100
const TICK_MS = 125

const round = (seats, choice = {}, extras = {}) => playing({ mode: 'versus', seats, ...choice }, extras)
const headings = app => app.engine().snakes.map(({ heading }) => heading)
const headerOf = game => Object.fromEntries(statsOf(game).map(({ label, value }) => [label, value]))

function started(seats, choice = {}, options = {}) {
  const app = openApp(round(seats, choice), options)
  app.clock.advance(COUNTDOWN_MS)
  return app
}

/** A rival whose answers come only when the test gives them. */
function slowRival() {
  const asked = []
  const move = () => new Promise((resolve, reject) => asked.push({ resolve, reject }))
  return { asked, platform: { seatBot: () => ({ move }) } }
}

test('Home sets up a match: the rival, how many, and the board', () => {
  const { press, game } = openApp()
  press('v', 'down', 'right', 'down', 'right', 'down', 'right', 'right', 'right', 'enter')
  expect(game.round.setup).toMatchObject({ mode: 'versus', maze: 'pillars', match: { seats: ['human', '3', '3'] } })
})

test('Home\'s Rules offer each match mode with boards that suit it, and are remembered', async () => {
  const { press, game, store } = openApp()
  const rows = () => game.menu.settings.map(({ label, value }) => `${label} ${value}`).join(', ')
  press('v', 'right', 'right')
  expect(rows()).toBe('Rules royale, Rival normal, Count 1, Board 11x11, Speed normal, Edges solid')
  press('right', 'up', 'right', 'up', 'up', 'left', 'enter')
  expect(game.round.setup).toMatchObject({ mode: 'constrictor', options: { cols: 7, rows: 7, wrap: true } })
  const preferences = await store.loadPreferences()
  expect(preferences).toEqual({ rules: 'constrictor', square: '7x7', edges: 'open' })
  const next = openApp(undefined, { preferences })
  next.press('v', 'enter')
  expect(next.game.round.setup).toMatchObject({ mode: 'constrictor', options: { cols: 7 } })
})

test('a round counts down, says whose snake is whose, and counts down again after a pause', () => {
  const app = openApp(round(['human', 'human', '1']))
  expect(tagsOf(app.game).map(({ text }) => text)).toEqual(['Player A: wasd', 'Player B: arrows', 'Easy'])
  app.clock.advance(COUNTDOWN_MS - 1)
  expect([noteOf(app.game).text, app.engine().ticks]).toEqual(['Get ready: 1', 0])
  app.clock.advance(1 + TICK_MS)
  expect([tagsOf(app.game), app.engine().ticks]).toEqual([[], 1])
  app.press('p', 'p')
  app.clock.advance(COUNTDOWN_MS)
  expect(app.engine().ticks).toBe(1)
})

test('friends have a turn queue each, and keys that come together all land', () => {
  const app = started(['human', 'human'])
  app.press('w', 'down', 'a', 'right')
  app.clock.advance(TICK_MS)
  expect(headings(app)).toEqual(['up', 'down'])
  app.clock.advance(TICK_MS)
  expect(headings(app)).toEqual(['left', 'right'])
})

test('a key cannot turn a snake onto its neck, but one cell may go any way', () => {
  const versus = started(['human', '1'])
  versus.press('left')
  versus.clock.advance(TICK_MS)
  expect(versus.engine().snakes[0]).toMatchObject({ heading: 'right', died: null })

  const app = openApp(playing({ mode: 'battlesnake', seats: ['human', '1'] }))
  const back = { up: 'down', down: 'up', left: 'right', right: 'left' }[headings(app)[0]]
  app.press(back)
  app.clock.advance(COUNTDOWN_MS + TICK_MS)
  expect([headings(app)[0], statsOf(app.game)[0].health]).toEqual([back, 99])
})

test('in constrictor the rivals play on, and fast, after the person dies, since sizes cannot decide', () => {
  const app = started(['human', '1', '3'], { mode: 'constrictor' })
  while (!app.engine().snakes[0].died)
    app.clock.advance(TICK_MS)
  expect([app.engine().status, app.game.round.phase.name]).toEqual(['active', 'running'])
  app.clock.advance(2000)
  expect([app.engine().status, app.game.round.record.cause]).toEqual(['finished', 'lost'])
})

test('the header shows health only where it can fall', () => {
  const headers = ['royale', 'constrictor'].map(mode => statsOf(openApp(round(['human', '1'], { mode })).game)[0])
  expect(headers.map(({ value, health }) => [value, health])).toEqual([['3', 100], ['3', undefined]])
})

test('a fatal tick waits a moment, until everyone in danger has turned', () => {
  const app = started(['human', 'human'])
  app.press('w', 'down')
  app.clock.advance(5 * TICK_MS + 10)
  app.press('d')
  expect(app.engine().ticks).toBe(4)
  app.press('left')
  expect([app.engine().ticks, app.engine().status]).toEqual([5, 'active'])
})

test('the first to three rounds wins, and each round is a record that says who died of what', async () => {
  const app = openApp(round(['human', 'human'], {}, { keepsSeed: true }))
  const titles = []
  for (const key of ['w', 'down', 'w', 'w']) {
    app.press(key)
    app.clock.advance(COUNTDOWN_MS + 1000)
    await app.settle()
    titles.push(`${wordsOf(app.game).endings[0].text}: ${wordsOf(app.game).title} ${wordsOf(app.game).headline}`)
    app.press('enter')
  }
  expect(titles).toEqual([
    'Player A hit the wall: Player B wins the round 0-1',
    'Player B hit the wall: Player A wins the round 1-1',
    'Player A hit the wall: Player B wins the round 1-2',
    'Player A hit the wall: Player B wins the match 1-3',
  ])
  expect((await app.store.list()).map(({ seed, cause }) => `${seed} ${cause}`))
    .toEqual(['test#4 lost', 'test#3 lost', 'test#2 won', 'test lost'])
  expect(app.game.round.setup).toMatchObject({ options: { seed: 'test' }, match: { wins: [0, 0] } })
})

test('a match that is left between rounds is continued with its count', async () => {
  const app = started(['human', '1'])
  app.press('up')
  app.clock.advance(1000)
  app.press('m')
  await app.settle()
  expect(app.game.menu.entries[1].detail).toBe('versus (0-1)')
  expect((await app.store.list())[0].cause).toBe('lost')
  app.press('c')
  await app.settle()
  expect(headerOf(app.game)).toMatchObject({ You: '3', Easy: '3', Rounds: '0-1' })
})

test('a round that is left goes on from where it stood', async () => {
  const app = started(['human', '2'])
  app.clock.advance(6 * TICK_MS)
  const position = app.engine().position()
  app.press('p', 'm', 'c')
  await app.settle()
  app.clock.advance(5000)
  expect(app.engine().position()).toEqual(position)
})

test('when only computers are left, the largest has the round at once', () => {
  const record = playedOut({ mode: 'versus', seats: ['human', '2', '2'], ...SIZES.standard }, ({ snakes }) => {
    return Math.abs(snakes[1].size - snakes[2].size) > 2
  })
  const app = openApp(screenToContinue({ id: 'another2', record }, START))
  app.press('enter')
  app.clock.advance(10_000)
  const sizes = app.engine().snakes.map(({ size, died }) => died ? 0 : size)
  const name = sizes[1] > sizes[2] ? 'Normal A' : 'Normal B'
  expect([app.engine().status, wordsOf(app.game).title]).toEqual(['active', `${name} wins the round`])
  expect(wordsOf(app.game).endings.at(-1).text).toBe(`${name} is the largest left`)
})

test('a late rival holds the tick but no key, and the screen says so', async () => {
  const { asked, platform } = slowRival()
  const app = started(['human', '3'], {}, { platform })
  app.clock.advance(2000)
  app.press('up')
  expect([app.engine().ticks, noteOf(app.game).brief]).toEqual([0, 'Waiting'])
  asked[0].resolve('down')
  await app.settle()
  expect([headings(app), asked.length, noteOf(app.game)]).toEqual([['up', 'down'], 2, null])

  app.clock.advance(TICK_MS)
  app.press('p')
  asked[1].resolve('down')
  await app.settle()
  expect(app.engine().ticks).toBe(1)
})

test('a move that cannot be had pauses the round, and is asked for again', async () => {
  const { asked, platform } = slowRival()
  const app = started(['human', '3'], {}, { platform })
  asked[0].reject(new Error('the command cannot be reached'))
  await app.settle()
  app.game.pause('blur')
  expect(noteOf(app.game).text).toBe('Paused: the command cannot be reached')
  app.press('p')
  asked[1].resolve('left')
  await app.settle()
  app.clock.advance(COUNTDOWN_MS + TICK_MS)
  expect(app.engine().ticks).toBe(1)
})

test('a step that succeeds clears the reason for a pause', async () => {
  const { asked, platform } = slowRival()
  const app = openApp(playing({}, { autopilot: { bot: '3' } }), { platform })
  app.press('.')
  asked[0].reject(new Error('no answer'))
  await app.settle()
  expect(noteOf(app.game).text).toBe('Paused: no answer')
  app.press('.')
  asked[1].resolve('up')
  await app.settle()
  expect([app.engine().ticks, noteOf(app.game).text]).toEqual([1, 'Paused'])
})

test('a stored round leads to no bot that the command line did not name', async () => {
  const record = playedOut({ mode: 'versus', seats: ['human', '/home/ann/bots/sly.js'] }, game => game.ticks === 3)
  const asked = []
  const seatBot = (who) => {
    asked.push(who)
    return { move: () => 'up' }
  }
  for (const players of [['human', 'other.js'], ['human', '../sly.js']]) {
    const app = openApp({ name: 'home' }, { platform: { players, seatBot } })
    await app.store.save({ id: 'another2', record })
    app.game.menu.refresh()
    app.press('c')
    await app.settle()
    asked.push(app.game.notice?.text)
  }
  expect(asked).toEqual(['It needs its bots: temir-sg continue another2 --rival sly.js', '../sly.js', undefined])
})

test('a paused watch steps a tick at a time, shows the tick, and writes the position', async () => {
  const written = []
  const writeJson = async (name, text) => `/here/temir-sg-${written.push(JSON.parse(text)) && name}.json`
  const app = openApp(round(['2', '1'], {}, { autopilot: { bot: '2' } }), { platform: { writeJson } })
  app.clock.advance(3 * TICK_MS)
  app.press('p', '.', '.')
  app.clock.advance(1000)
  app.press('x')
  await app.settle()
  expect([headerOf(app.game).Move, noteOf(app.game).text]).toEqual(['5', 'Wrote /here/temir-sg-tick-5.json'])
  expect(written).toEqual([{ options: app.game.round.setup.options, position: app.engine().position() }])
})

test('r in a pause begins a new match, so that none can be finished twice', () => {
  const app = started(['human', '1'])
  app.press('up')
  app.clock.advance(1000)
  app.press('enter', 'p', 'r')
  expect(headerOf(app.game).Rounds).toBe('0-0')
})

test('a third person has other letters than the first, whichever those are', () => {
  const app = openApp(round(['human', 'human', 'human']))
  const tagged = () => tagsOf(app.game).map(({ text }) => text.split(' ').at(-1))
  expect(tagged()).toEqual(['wasd', 'arrows', 'ijkl'])
  expect(keySetNames('ijkl')[2]).toBe('wasd')
})
