import { expect, test } from 'vitest'
import { BUILT_IN_MAZES } from '../../src/index.ts'
import { openApp } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

const HOME = { to: 'home' }

test('the choices make the game, and are remembered', async () => {
  const { press, engine, settle, store } = openApp()
  press('right', 'j', 'h', 'down', 'l', 'down', 'right', 'enter')
  expect(engine()).toMatchObject({ digits: true, cols: 18, rows: 8, startSpeed: 12 })
  await settle()
  expect(await store.loadPreferences()).toEqual({ mode: 'digits', size: 'small', speed: 'fast', theme: 'emoji' })
})

test('remembered choices come back, and unknown ones are ignored', () => {
  const { press, game } = openApp(HOME, { preferences: { mode: 'maze', maze: BUILT_IN_MAZES[2], speed: 'constructor' } })
  press('enter')
  expect(game.round.value.plan.setup).toMatchObject({ mode: 'maze', maze: BUILT_IN_MAZES[2], options: { startSpeed: 8 } })
})

test.each([[80, 24, undefined, 28], [57, 24, undefined, 18], [80, 21, undefined, 18], [80, 24, 'large', 28], [82, 32, 'large', 40]])(
  'in a %i by %i window, with %s remembered, the board is %i wide',
  (columns, rows, size, cols) => {
    const { press, engine } = openApp(HOME, { columns, rows, preferences: { size } })
    press('enter')
    expect(engine().cols).toBe(cols)
  },
)

test('the daily offers nothing that would change it, and follows the UTC date past midnight', () => {
  const { press, game, clock } = openApp(HOME, { preferences: { mode: 'daily', speed: 'fast' } })
  expect(game.menu.settings.value.map(setting => setting.name)).toEqual(['mode', 'theme'])
  clock.advance(12 * 3_600_000)
  press('enter')
  expect(game.round.value.plan.setup).toMatchObject({ day: '2026-03-15', options: { startSpeed: 8 } })
})

test('Enter opens the entry under the cursor', () => {
  const { press, game } = openApp()
  press('up', 'up', 'enter')
  expect(game.screen.value).toBe('records')
})

test('the best is that of the game on offer, whether a key or a resize changed it', async () => {
  const small = recordOf({}, game => game.score === 30, { crash: true })
  const { game, size, press, settle } = openApp(HOME, { store: storeIn((await homeWith(small)).home) })
  const best = () => settle().then(() => game.menu.best.value)
  expect(await best()).toBeNull()
  size.value = { columns: 40, rows: 12 }
  expect(await best()).toBe(small.score)
  press('right')
  expect(await best()).toBeNull()
})
