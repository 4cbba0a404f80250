// Who gets which snake and which rounds, as guests drop, return and are removed.
import { expect, test } from 'vitest'
import { paste } from '../../src/app/controls/index.ts'
import { screenToPlayAgain } from '../../src/app/round/start-game.ts'
import { keyFor } from '../../src/live/key.ts'
import { readLink } from '../../src/live/link.ts'
import { BEAT_MS, SILENT_BEATS } from '../../src/live/protocol.ts'
import { matchOf } from '../../src/records/id.ts'
import { confirm } from '../support/app.ts'
import { until } from '../support/terminal.ts'
import {
  advance, COUNTDOWN_MS, delivered, letGuestWin, namesIn, noteIn, openGuest, openHost, phaseIn, seatOf, startMatch,
  TICK_MS,
} from './support.ts'

const ticksStoredBy = async ({ store }) => (await store.list()).map(({ ticks }) => ticks)
const isAway = (host, name) => host.game.live.players.find(player => player.name === name).isAway

async function drop(host, guest, name) {
  guest.cut()
  await until(() => expect(isAway(host, name)).toBe(true))
}

test('a guest that drops is waited for, and gets its seat back after a reconnect or from a new tab', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  await advance(host, TICK_MS, ann, bob)
  ann.cut()
  await until(() => expect(noteIn(bob)).toBe('Waiting for Ann to reconnect'))
  expect(noteIn(ann)).toBe('Reconnecting to the host...')
  await advance(host, 14_000, bob)
  expect([phaseIn(host), host.engine().ticks]).toEqual(['paused', 1])
  ann.mend()
  await until(() => expect(phaseIn(ann)).toBe('countdown'))
  expect(noteIn(host)).toBe('Ann is back')

  const newTab = await openGuest(host, '', { deviceId: ann.deviceId })
  await advance(host, COUNTDOWN_MS + TICK_MS, newTab)
  expect([seatOf(newTab), newTab.engine().ticks, namesIn(host)]).toEqual([1, 2, ['Host', 'Ann', 'Bob']])
  expect(ann.game.live.problem).toContain('joined again')
})

test('the guest who paused cannot go on while another is still awaited', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  bob.press('p')
  await delivered(bob)
  await drop(host, ann, 'Ann')
  await delivered(bob)
  bob.press('p')
  await advance(host, COUNTDOWN_MS + TICK_MS, bob)
  expect([phaseIn(host), host.engine().ticks]).toEqual(['paused', 0])
  ann.mend()
  await until(() => expect(phaseIn(bob)).toBe('countdown'))
})

test('a guest that goes silent is noticed', async () => {
  const [host, ann] = await startMatch()
  ann.cut('pause')
  host.heartbeat.advance((SILENT_BEATS + 1) * BEAT_MS)
  await host.settle()
  expect(noteIn(host)).toBe('Waiting for Ann to reconnect')
})

test('a newcomer with no name, or another one, never gets an absent guest\'s seat', async () => {
  const [host, nameless] = await startMatch({}, [''])
  await drop(host, nameless, 'Guest')
  const newcomers = [await openGuest(host, ''), await openGuest(host, 'guest')]
  expect(newcomers.map(seatOf)).toEqual([null, null])
})

test('the second of two guests with one name gets its own snake back', async () => {
  const [host, first, second] = await startMatch({}, ['Ann', 'Ann'])
  await drop(host, first, 'Ann')
  await drop(host, second, 'Ann 2')
  expect(seatOf(await openGuest(host, 'Ann', { deviceId: second.deviceId }))).toBe(2)
})

test.each(['joins with', 'types'])('a newcomer who %s an absent name has that seat for a while', async (how) => {
  const [host, ann] = await startMatch()
  await drop(host, ann, 'Ann')
  const other = await openGuest(host, how === 'types' ? '' : 'Ann')
  if (how === 'types') {
    other.press('n')
    paste(other.game, 'Ann')
    // It may be the start of "Anna".
    await until(() => expect(namesIn(host)).toEqual(['Host', 'Ann', 'Ann 2']))
    other.press('enter')
  }
  await until(() => expect([seatOf(other), namesIn(host)]).toEqual([1, ['Host', 'Ann']]))
  ann.mend()
  await until(() => expect([seatOf(other), namesIn(ann)]).toEqual([null, ['Host', 'Ann', 'Ann 2']]))
  expect(seatOf(ann)).toBe(1)
})

test('a guest gets its own name back from a stand-in who changed it', async () => {
  const [host, ann] = await startMatch()
  await drop(host, ann, 'Ann')
  const other = await openGuest(host, 'Ann')
  other.socket().send(JSON.stringify({ type: 'name', name: 'Zoe', isFinal: true }))
  await until(() => expect(namesIn(host)).toEqual(['Host', 'Zoe']))
  ann.mend()
  await until(() => expect(namesIn(host)).toEqual(['Host', 'Ann', 'Zoe']))
})

test('two terminals of one computer are two guests if their names differ', async () => {
  const host = await openHost()
  const start = name => openGuest(host, name, { deviceId: 'laptop', terminal: name })
  const [ann, bob] = [await start('Ann'), await start('Bob')]
  ann.press('n')
  paste(ann.game, 'Zoe')
  ann.press('enter')
  await until(() => expect(namesIn(host)).toEqual(['Host', 'Zoe', 'Bob']))
  await start('Zoe')
  await until(() => expect([ann, bob].map(({ game }) => game.live.endReason)).toEqual(['replaced', null]))
  expect(namesIn(host)).toEqual(['Host', 'Zoe', 'Bob'])
})

test('no two rounds of a long match have one ID', async () => {
  const host = await openHost()
  host.press('enter')
  let screen = host.game.screen
  const ids = Array.from({ length: 500 }, () => {
    screen = screenToPlayAgain({ ...screen, record: { ...screen.record, cause: 'draw' } }, '', new Date())
    return screen.id
  })
  expect([new Set(ids).size, new Set(ids.map(matchOf)).size]).toEqual([500, 1])
})

test('a key differs from lobby to lobby, but survives a change of the word', () => {
  const keyAt = link => keyFor('device', readLink(link))
  const links = ['10.0.0.1:7625#abcdefgh', '10.0.0.2:7625#abcdefgh', '10.0.0.1:7625#xyzdefgh']
  expect(new Set(links.map(keyAt)).size).toBe(3)
  expect(keyAt('10.0.0.1:7625#abc23456')).toBe(keyAt(links[0]))
})

test.each(['after 15 seconds', 'when the host says so'])('play goes on without a guest %s, once', async (when) => {
  const [host, ann] = await startMatch()
  await drop(host, ann, 'Ann')
  if (when.includes('host'))
    host.press('enter')
  else
    await advance(host, 15_000)
  expect(phaseIn(host)).toBe('countdown')
  await advance(host, COUNTDOWN_MS + 100 * TICK_MS)
  const { ticks } = host.game.round.record

  // It comes back in a later match, and still gets the round that it missed.
  host.press('m', 'enter')
  await advance(host, 0)
  expect(phaseIn(host)).toBe('countdown')
  ann.mend()
  await until(async () => expect(await ticksStoredBy(ann)).toEqual([ticks]))
  expect(seatOf(ann)).toBe(1)
})

test('a phone that locks in the lobby keeps its place for five minutes', async () => {
  const host = await openHost()
  await drop(host, await openGuest(host, 'Ann'), 'Ann')
  await advance(host, 299_000)
  host.press('enter')
  await advance(host, 0)
  expect(noteIn(host)).toBe('Waiting for Ann to reconnect')
  await advance(host, 1000)
  expect([noteIn(host), phaseIn(host), namesIn(host)]).toEqual(['Ann has left', 'countdown', ['Host', 'Normal']])
})

test('a guest that rejoins at Game over saves the round', async () => {
  const [host, ann] = await startMatch()
  await drop(host, ann, 'Ann')
  host.press('enter')
  await advance(host, COUNTDOWN_MS + 100 * TICK_MS)
  ann.mend()
  await until(async () => expect(await ticksStoredBy(ann)).toEqual([host.engine().ticks]))
  expect(ann.game.screen.name).toBe('over')
})

test.each(['at its end', 'part way'])('a match that a guest left %s and deleted does not come back', async (when) => {
  const [host, ann] = await startMatch()
  await (when === 'at its end' ? letGuestWin(host, ann) : advance(host, 2 * TICK_MS, ann))
  ann.game.open({ name: 'home' })
  await until(() => expect(noteIn(host)).toBe('Ann has left'))
  await ann.game.saves.remove((await ann.store.list())[0].id)
  await advance(host, 100 * TICK_MS)
  host.press('enter')
  await advance(host, COUNTDOWN_MS + 100 * TICK_MS)
  ann.press('r')
  await until(() => expect(ann.game.screen.name).toBe('over'))
  await ann.settle()
  expect(await ticksStoredBy(ann)).toEqual([])
})

test('removing asks by name, works in a pause, and changes the word for newcomers only', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  host.press('p', 'x')
  expect(noteIn(host)).toBe('Remove Ann?')
  host.press('n', 'x')
  await confirm(host, 'x')
  await until(() => expect(bob.game.live.problem).toBe('The host has removed you.'))
  expect(namesIn(host)).toEqual(['Host', 'Ann'])

  const refused = [await openGuest(host, 'Bob', { deviceId: bob.deviceId }), await openGuest(host, 'Bob')]
  expect(refused.map(({ game }) => game.live.endReason)).toEqual(['word', 'word'])
  const withNewWord = { address: readLink(host.game.live.invitation.link) }
  for (const link of [host, withNewWord])
    expect(seatOf(await openGuest(link, 'Ann', { deviceId: ann.deviceId }))).toBe(1)
  await openGuest(withNewWord, 'Cat')
  expect(namesIn(host)).toEqual(['Host', 'Ann', 'Cat'])
})
