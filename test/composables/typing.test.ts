// A terminal without bracketed paste sends pasted text as keys.
import { expect, test, vi } from 'vitest'
import { typeName } from '../../src/app/controls/live.ts'
import { createTyping } from '../../src/app/controls/typed-or-pasted.ts'
import { toCode } from '../../src/index.ts'
import { openHost } from '../live/support.ts'
import { openApp, playing } from '../support/app.ts'
import { homeWith, recordOf, storeIn } from '../support/games.ts'

const GAME = recordOf({}, game => game.score === 20, { crash: true })
const NAMES = { '\n': 'enter', '\r': 'enter', ' ': 'space' }

/** Returns the app, with a function that sends it characters at a pace and then waits. */
function withTyping(app) {
  const { onKey } = createTyping(app.game, app.clock, ({ name, text }) => typeName(app.game, text) || app.press(name))
  async function send(text, ms) {
    for (const character of text) {
      const name = NAMES[character] ?? character.toLowerCase()
      onKey({ name, typed: name, text: character })
      app.clock.advance(ms)
      await app.game.settled()
    }
    app.clock.advance(500)
    await app.settle()
  }
  return { ...app, send, onKey }
}

const openTyping = (screen, options) => withTyping(openApp(screen, options))

test.each([0, 25])('a message that comes at %i ms a key opens its race', async (ms) => {
  const { game, send } = openTyping()
  await send(`Beat 20!\ntemir-sg race ${toCode(GAME)}\n`, ms)
  expect([game.round.record.ghost.turns, game.round.phase.name]).toEqual([GAME.turns, 'waiting'])
})

test.each(['g12g345678dy9', 'quit this\nrm file\n', 'oljl12345', 'gxy12345'])('%j does nothing', async (text) => {
  const writeJson = vi.fn()
  const store = storeIn((await homeWith(GAME)).home)
  const { game, sent, send } = openTyping({ name: 'home' }, { store, platform: { writeJson } })
  await send(text, 25)
  expect([game.screen, await store.loadPreferences()]).toEqual([{ name: 'home' }, {}])
  expect([sent, writeJson.mock.calls]).toEqual([[], []])
  expect(await store.list()).toHaveLength(1)
})

test('text pauses a game, and neither ends nor restarts it', async () => {
  const { game, press, send } = openTyping(playing())
  const { id } = game.round
  press('enter')
  await send('try prm q wasd', 25)
  expect([game.screen.name, game.round.id, game.round.phase.name]).toEqual(['playing', id, 'paused'])
})

test('friends who steer all at once are never taken for text, nor kept waiting', () => {
  const { game, onKey } = openTyping(playing({ mode: 'versus', seats: Array(4).fill('human') }))
  const steer = vi.spyOn(game.round, 'steer')
  for (const name of 'wasdijkl8426')
    onKey({ name, typed: name, text: name })
  expect(steer).toHaveBeenCalledTimes(12)
})

test.each(['w8a6s2', 'ew8a6s2', 'w8qa6s2'])('in a running round, every steering key of %s acts at once', (text) => {
  const { game, clock, press, onKey } = openTyping(playing({ mode: 'versus', seats: ['human', 'human'] }))
  press('enter')
  clock.advance(3000)
  const steer = vi.spyOn(game.round, 'steer').mockImplementation(() => {})
  for (const name of text) {
    steer.mockClear()
    onKey({ name, typed: name, text: name })
    expect(steer).toHaveBeenCalledTimes('eq'.includes(name) ? 0 : 1)
    clock.advance(30)
  }
  clock.advance(100)
  expect(game.round.phase.name).toBe('running')
})

test('a text that is mostly steering keys does not quit a running round', async () => {
  const { game, press, send } = openTyping(playing())
  press('enter')
  await send('quash', 0)
  expect(game.screen.name).toBe('playing')
})

test.each(['Bo\r', 'Marguerite\r', 'Marguerite\r\n'])('the name and the Enter of %j both count', async (text) => {
  const { game, press, send } = withTyping(await openHost())
  press('n')
  await send(text, 0)
  expect([game.live.draftName, game.live.players[0].name]).toEqual([null, text.trim()])
})

test('quick keys still work, and a held key acts while it is held', async () => {
  const { game, onKey, send } = openTyping()
  await send('lllo', 0)
  expect([game.screen.page, game.menu.modeSetting.value]).toEqual(['options', 'maze'])
  for (const name of 'jjj')
    onKey({ name, typed: name, text: name })
  expect(game.menu.cursor).toBe(2)
})
