import { expect, test } from 'vitest'
import { controlsOf, isEscapeHarmless, paste } from '../../src/app/controls/index.ts'
import { adviceFor } from '../../src/app/live/advice.ts'
import { bestsTable } from '../../src/app/records/bests.ts'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { MATCH_MODES } from '../../src/modes/index.ts'
import { fromCode, toCode } from '../../src/records/code/index.ts'
import { parseRecord, shareableText } from '../../src/records/parse.ts'
import { turnsIn } from '../../src/records/turns.ts'
import { openApp } from '../support/app.ts'
import { until } from '../support/terminal.ts'
import { advance, COUNTDOWN_MS, delivered, openGuest, openHost, startGuest, TICK_MS } from './support.ts'

const namesIn = ({ game }) => game.live.players.map(({ name }) => name)
const noteIn = ({ game }) => noteOf(game)?.text
const phaseIn = ({ game }) => game.round.phase.name
const isVertical = heading => heading === 'up' || heading === 'down'

async function startMatch(rules = {}, names = ['Ann']) {
  const host = await openHost(rules)
  const guests = []
  for (const name of names)
    guests.push(await openGuest(host, name))
  host.press('enter')
  await advance(host, COUNTDOWN_MS, ...guests)
  return [host, ...guests]
}

/** The guest circles, and the host runs into a wall. */
async function letGuestWin(host, guest, ...others) {
  const circle = ['up', 'left', 'down', 'right']
  host.press('up')
  while (phaseIn(host) !== 'over') {
    const { heading } = guest.engine().snakes[guest.game.round.viewSeat]
    guest.press(circle[(circle.indexOf(heading) + 1) % 4])
    await advance(host, 2 * TICK_MS, guest, ...others)
  }
}

test('the lobby lists everyone under a name of their own, and rivals take the seats that are left', async () => {
  const host = await openHost({ rivals: ['3', '1'] })
  const guests = [await openGuest(host, 'Ann'), await openGuest(host, 'ann'), await openGuest(host, '')]
  expect(namesIn(host)).toEqual(['Host', 'Ann', 'ann 2', 'Guest'])
  const fifth = await openGuest(host, 'You\x1B[2J')
  await until(() => expect(fifth.game.live.players.at(-1)).toMatchObject({ name: 'You?[2J', seat: null }))
  await until(() => expect(host.game.live.players[1].ping).toBeTypeOf('number'))

  for (const guest of [fifth, guests[2]])
    guest.press('m')
  await until(() => expect(namesIn(guests[0])).toEqual(['Host', 'Ann', 'ann 2', 'Hard']))
  expect(guests[0].game.live.players.map(({ seat }) => seat)).toEqual([0, 2, 3, 1])
})

test('a new name reaches the others and is remembered', async () => {
  const host = await openHost()
  const guest = await openGuest(host, '')
  guest.press('n')
  paste(guest.game, 'Zoë  q!')
  guest.press('backspace', 'enter')
  await until(() => expect(namesIn(host)).toContain('Zoë q'))
  expect(await guest.store.loadPreferences()).toEqual({ name: 'Zoë q' })
})

test('the host changes the rules, and removes a guest for good', async () => {
  const host = await openHost()
  const guest = await openGuest(host, 'Ann')
  host.press('right', 'right', 'down', 'down', 'right')
  await until(() => expect(guest.game.live.rules).toBe('royale 11x11, fast speed'))
  guest.press('n')
  host.press('up', 'up', 'up', 'd')
  await until(() => expect(guest.game.live.problem).toBe('The host has removed you.'))
  expect(controlsOf(guest.game).map(({ id }) => id)).toContain('quit')
  const again = startGuest(host.address, 'Ann', { key: guest.key })
  await until(() => expect(again.game.live.problem).toBe('The host has removed you.'))
  expect(namesIn(host)).toEqual(['Host', 'Normal'])
})

test('with no guest after a while, the lobby says what to try', async () => {
  const host = await openHost()
  expect(adviceFor(host.game.live).isWarning).toBe(false)
  host.clock.advance(20_000)
  expect(adviceFor(host.game.live).text).toContain('firewall')
  await openGuest(host, 'Ann')
  expect(adviceFor(host.game.live).isWarning).toBe(false)
  const lagging = { ...host.game.live, players: [{ name: 'Ann', seat: 1, ping: 100, isAway: false }] }
  expect(adviceFor(lagging).text).toMatch(/^Lag: .*Ann/)
})

test.each(MATCH_MODES)('in %s, every guest ends with the host\'s moves', async (mode) => {
  const [host, ...guests] = await startMatch({ mode, rivals: ['2', '2'] }, ['Ann', 'Bob'])
  expect(host.game.round.seats).toEqual(['human', '2', 'human', 'human'])
  for (let tick = 0; phaseIn(host) !== 'over'; tick++) {
    guests[tick % 2].press(['up', 'left', 'down', 'right'][tick % 7 % 4])
    await advance(host, TICK_MS, ...guests)
  }
  for (const { game } of guests) {
    expect(game.screen.name).toBe('over')
    expect(game.round.record.turns).toBe(host.game.round.record.turns)
    expect(game.scene.engine.position()).toEqual(host.engine().position())
  }
})

test('each side words, saves and counts a match from its own seat, and nobody can continue it', async () => {
  const [host, guest] = await startMatch()
  expect([host.game.round.names, guest.game.round.names]).toEqual([['You', 'Ann'], ['Host', 'You']])
  for (let round = 1; round <= 3; round++) {
    await letGuestWin(host, guest)
    await guest.settle()
    expect(await guest.store.newestUnfinished()).toBeNull()
    expect(controlsOf(guest.game).flatMap(({ keys }) => keys)).not.toContain('enter')
    if (round < 3) {
      host.press('enter')
      await advance(host, COUNTDOWN_MS, guest)
    }
  }
  const titles = [host, guest].map(({ game }) => storyOf(game.verdict).title)
  expect(titles).toEqual(['Ann wins the match', 'You win the match'])
  const [hostGames, guestGames] = [await host.store.list(), await guest.store.list()]
  expect(bestsTable(hostGames).rows.at(-1).cells()).toEqual(['Ann', '0-1', '0-3', '0'])
  expect(bestsTable(guestGames).rows.at(-1).cells()).toEqual(['Host', '1-0', '3-0', '0'])
  expect(guestGames.map(({ canContinue }) => canContinue)).toEqual([false, false, false])

  const { record } = await guest.store.load(guestGames[0].id)
  expect(parseRecord(shareableText(record))).toMatchObject({ version: 4, cause: 'won', match: { live: { seat: 1 } } })
  expect(fromCode(toCode(record))).toMatchObject({ turns: record.turns, cause: 'lost' })
  expect(fromCode(toCode(record)).match).toEqual({ seats: ['human', 'human'], wins: record.match.wins })
  expect(screenToRace(record, new Date()).record.match).toEqual({ seats: ['human', '3'], wins: [0, 0] })
})

test('a round that was left is kept by both, even in one data folder, and Home does not offer it', async () => {
  const host = await openHost()
  const guest = await openGuest(host, 'Ann', { store: host.store })
  host.press('enter')
  await advance(host, COUNTDOWN_MS + 3 * TICK_MS, guest)
  host.press('q', 'q')
  await until(() => expect(guest.game.live.problem).toBe('The host has left.'))
  await guest.settle()
  const games = await host.store.list()
  expect(games.map(({ ticks, match, canContinue }) => [ticks, match.live.seat, canContinue]).sort())
    .toEqual([[3, 0, false], [3, 1, false]])
  const home = openApp({ name: 'home' }, { store: host.store })
  await home.settle()
  expect(home.game.menu.unfinishedId).toBeNull()
})

test('turns that arrive together are all played, in order', async () => {
  const [host, guest] = await startMatch()
  const { heading } = host.engine().snakes[1]
  const side = isVertical(heading) ? 'left' : 'up'
  guest.press(side, heading, side, heading)
  await advance(host, 4 * TICK_MS, guest)
  expect([...turnsIn(host.game.round.record.turns)].map(({ tick, seat }) => [tick, seat]))
    .toEqual([[1, 1], [2, 1], [3, 1], [4, 1]])
})

test('a guest can repeat a turn that the host has ignored', async () => {
  const host = await openHost()
  const guest = await openGuest(host, 'Ann')
  host.press('enter')
  await advance(host, 0, guest)
  const { heading } = host.engine().snakes[1]
  const side = isVertical(heading) ? 'left' : 'up'
  guest.press(side, heading, side)
  await advance(host, COUNTDOWN_MS + 2 * TICK_MS, guest)
  expect(host.engine().snakes[1].heading).toBe(heading)
  guest.press(side)
  await advance(host, TICK_MS, guest)
  expect(host.engine().snakes[1].heading).toBe(side)
})

test('neither a small screen, a key pressed twice nor a slow arrow key closes the lobby', async () => {
  const [host, guest] = await startMatch()
  host.size.value = { columns: 20, rows: 5 }
  host.press('m')
  host.size.value = { columns: 80, rows: 24 }
  host.press('m')
  expect([host.game.screen.name, isEscapeHarmless(host.game)]).toEqual(['lobby', false])
  await until(() => expect([guest.game.screen.name, guest.game.live.problem]).toEqual(['lobby', null]))
})

test('the host gets its own bot back after a change of mind', async () => {
  const host = await openHost({ rivals: ['bot.js'] })
  host.press('up', 'right')
  expect(namesIn(host)).toEqual(['Host', 'Easy'])
  host.press('left')
  expect(namesIn(host)).toEqual(['Host', 'bot.js'])
  host.press('up', 'left', 'right', 'right')
  expect(namesIn(host)).toEqual(['Host', 'bot.js', 'Normal'])
})

test('anyone can pause and all see who did, but focus, the help and a small screen stop nobody', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  for (const player of [host, ann]) {
    player.game.pause('blur')
    player.press('?')
    player.size.value = { columns: 20, rows: 5 }
  }
  await advance(host, TICK_MS, ann, bob)
  expect([phaseIn(bob), bob.engine().ticks]).toEqual(['running', 1])
  host.size.value = { columns: 80, rows: 24 }
  host.press('escape')

  bob.press('p')
  await delivered(bob)
  host.press('up')
  await advance(host, 10 * TICK_MS, ann, bob)
  expect([noteIn(host), noteIn(bob), bob.engine().ticks]).toEqual(['Paused by Bob', 'Paused by Bob', 1])
  host.press('p')
  await advance(host, 0, bob)
  expect(phaseIn(bob)).toBe('countdown')
})

test('a guest that drops is waited for, and gets its seat back after a reconnect or a reload', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  await advance(host, TICK_MS, ann, bob)
  ann.cut()
  await until(() => expect(noteIn(bob)).toBe('Waiting for Ann to reconnect'))
  expect(noteIn(ann)).toBe('Reconnecting to the host...')
  bob.press('p')
  await advance(host, 14_000, bob)
  expect([phaseIn(host), host.engine().ticks]).toEqual(['paused', 1])
  ann.mend()
  await until(() => expect(phaseIn(ann)).toBe('countdown'))

  const reloaded = await openGuest(host, 'Ann', { key: ann.key })
  await advance(host, COUNTDOWN_MS + TICK_MS, reloaded)
  expect([reloaded.game.round.steeredSeats, reloaded.engine().ticks]).toEqual([[1], 2])
  expect(ann.game.live.problem).toBe('You have joined again from another tab.')
})

test.each(['Ann', ''])('a guest named "%s" gets its seat back from a new tab, and nobody else does', async (name) => {
  const [host, guest] = await startMatch({}, [name])
  guest.cut()
  await until(() => expect(phaseIn(host)).toBe('paused'))
  const [other, again] = [await openGuest(host, 'Bob'), await openGuest(host, name)]
  expect([other, again].map(({ game }) => game.round.steeredSeats)).toEqual([[], [1]])
})

test('a guest that goes silent is noticed', async () => {
  const [host, ann] = await startMatch()
  ann.cut('pause')
  await until(() => expect(noteIn(host)).toBe('Waiting for Ann to reconnect'))
})

test.each(['after 15 seconds', 'when the host says so'])('play goes on without a guest %s', async (when) => {
  const [host, ann] = await startMatch()
  ann.cut()
  await until(() => expect(phaseIn(host)).toBe('paused'))
  if (when.includes('host'))
    host.press('enter')
  else
    await advance(host, 15_000)
  expect(phaseIn(host)).toBe('countdown')
  await advance(host, COUNTDOWN_MS + 100 * TICK_MS)
  const { turns, ticks, cause } = host.game.round.record
  expect([turns, cause !== null]).toEqual(['', true])

  // It comes back in the next round, and still gets the end of the one that it missed.
  host.press('enter')
  ann.mend()
  await until(async () => expect((await ann.store.list()).map(game => game.ticks)).toEqual([ticks]))
  expect(ann.game.round.steeredSeats).toEqual([1])
})

test('someone who joins late watches, saves nothing, and has a seat in the next match', async () => {
  const [host, ann] = await startMatch()
  await advance(host, TICK_MS, ann)
  const late = await openGuest(host, 'Late')
  expect([late.game.round.names, late.engine().ticks]).toEqual([['Host', 'Ann'], 1])
  expect(noteIn(late)).toBe('You watch this match')
  for (let round = 1; round <= 3; round++) {
    await letGuestWin(host, ann, late)
    expect(storyOf(late.game.verdict).title).toMatch(/^Ann wins/)
    host.press('enter')
    await advance(host, COUNTDOWN_MS, ann, late)
  }
  expect(late.game.round.names).toEqual(['Host', 'Ann', 'You'])
  expect(await late.store.list()).toEqual([])
  host.press('p', 'm')
  await until(() => expect([ann, late].map(({ game }) => game.screen.name)).toEqual(['lobby', 'lobby']))
})

test('a guest whose game differs from the host\'s asks for the record, and plays no wrong tick', async () => {
  const [host, guest] = await startMatch()
  guest.engine().step([])
  const drifted = guest.engine()
  await advance(host, 3 * TICK_MS, guest)
  await until(() => expect(guest.engine()).not.toBe(drifted))
  await advance(host, TICK_MS, guest)
  expect(drifted.ticks).toBe(1)
  expect(guest.engine().position()).toEqual(host.engine().position())
})
