import { expect, test } from 'vitest'
import { controlsOf, helpOf } from '../../src/app/controls/index.ts'
import { KEYS_WIDTH } from '../../src/app/help/key-lines.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { STAGE_COUNT } from '../../src/modes/campaign/index.ts'
import { ALL_MODES } from '../../src/modes/index.ts'
import { openApp, playing, START } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

const record = recordOf({}, game => game.score === 10)
const BOARD = ['On the board', 'Keys']
const SCREENS = [
  [{ name: 'home' }, ['Home', 'Keys']],
  [{ name: 'campaign' }, ['The campaign', 'Stars of stage 1', 'Keys']],
  ...['Bests', 'Daily', 'Log'].map((name, tab) => [{ name: 'records', tab }, [`Records: ${name}`, 'Keys']]),
  [{ name: 'replay', record, isPaused: true, back: { name: 'home' } }, ['Keys']],
  [playing(), ['Rules of classic', 'Medals', ...BOARD]],
  [playing({ mode: 'versus', seats: Array(4).fill('human') }), ['Rules of versus', 'Winning', ...BOARD]],
  [playing({ mode: 'campaign', stage: 2 }), ['Rules of stage 2', 'Stars of stage 2', ...BOARD]],
]

async function helpOn(screen, options) {
  const app = openApp(screen, options)
  await app.settle()
  app.press('?')
  const pages = helpOf(app.game, app.game.screen)
  return { ...app, pages, lines: pages.flat().flatMap(({ lines }) => lines) }
}

test.each(SCREENS)('the help of screen %# is about that screen, and names each of its keys', async (screen, titles) => {
  const { game, pages, lines, press } = await helpOn(screen, { store: storeIn((await homeWith(record)).home) })
  expect(pages.map(page => page.map(({ title }) => title))).toEqual([titles])
  press('escape')
  for (const { name } of controlsOf(game).filter(({ id }) => id !== 'help' && id !== 'steer'))
    expect(lines.filter(({ keys }) => keys?.startsWith(name)), name).not.toEqual([])
})

test('every page fits the smallest screen, and every rule is a sentence with an end', async () => {
  const stages = Array.from({ length: STAGE_COUNT }, (_, index) => playing({ mode: 'campaign', stage: index + 1 }))
  const modes = ALL_MODES.map(mode => playing({ mode, day: '2026-03-14' }))
  for (const screen of [...SCREENS.map(([screen]) => screen), ...stages, ...modes]) {
    const { pages, lines } = await helpOn(screen, { rows: 23 })
    expect(lines.filter(({ text, keys, thing }) => text.length + (keys ? KEYS_WIDTH : thing ? 5 : 0) > 39)).toEqual([])
    expect(pages.filter(([section, ...more]) => section.lines.length > 9 || more.length > 0)).toEqual([])
    for (const { lines } of pages.flat().filter(({ title }) => title.startsWith('Rules')))
      expect(lines.map(({ text }) => text).join('\n')).not.toMatch(/[^.]\n[A-Z]/)
  }
})

test('only a game with a ghost explains the ghost', async () => {
  const thingsIn = async screen => (await helpOn(screen)).lines.flatMap(({ thing }) => thing ?? [])
  expect(await thingsIn(playing())).toEqual(['head', 'food'])
  expect(await thingsIn(screenToRace(record, START))).toEqual(['head', 'food', 'ghost', 'ghostFood'])
})

test('royale explains its hazards, and constrictor has no food and no early end', async () => {
  const [royale, constrictor] = await Promise.all(['royale', 'constrictor'].map(mode => helpOn(playing({ mode }))))
  expect(royale.lines.flatMap(({ thing }) => thing ?? [])).toEqual(['head', 'rival', 'food', 'hazard'])
  expect(constrictor.lines.flatMap(({ thing }) => thing ?? [])).toEqual(['head', 'rival'])
  const endsEarly = ({ lines }) => lines.some(({ text }) => text.includes('Once no person is left'))
  expect([royale, constrictor].map(endsEarly)).toEqual([true, false])
})

test.each([
  [false, 'wasd', 'q Ctrl-C'], [true, 'wasd', 'q'], [true, 'zqsd', 'Ctrl-C'],
])('the help names Ctrl-C only where it quits (browser: %s, keys: %s)', async (isBrowser, keys, named) => {
  const { lines } = await helpOn(playing(), { platform: { isBrowser }, overrides: { keys } })
  expect(lines.find(({ text }) => text === 'quit').keys).toBe(named)
})
