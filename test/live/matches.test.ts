import { expect, test } from 'vitest'
import { controlsOf, isEscapeHarmless, paste } from '../../src/app/controls/index.ts'
import { adviceFor, statusOf } from '../../src/app/live/advice.ts'
import { bestsTable } from '../../src/app/records/bests.ts'
import { cardOf } from '../../src/app/result/card-wording.ts'
import { storyOf } from '../../src/app/result/ending-wording.ts'
import { screenToRace } from '../../src/app/round/start-game.ts'
import { MATCH_MODES } from '../../src/modes/index.ts'
import { fromCode, toCode } from '../../src/records/code/index.ts'
import { parseRecord, shareableText } from '../../src/records/parse.ts'
import { turnsIn } from '../../src/records/turns.ts'
import { confirm, openApp } from '../support/app.ts'
import { until } from '../support/terminal.ts'
import {
  advance, COUNTDOWN_MS, delivered, letGuestWin, namesIn, noteIn, openGuest, openHost, phaseIn, startMatch, TICK_MS,
} from './support.ts'

const isVertical = heading => heading === 'up' || heading === 'down'
const labelsIn = ({ game }) => controlsOf(game).map(({ label }) => label)

test('the lobby lists everyone under a name of their own, and rivals take the seats that are left', async () => {
  const host = await openHost({ rivals: ['3', '1'] })
  const guests = []
  for (const name of ['Ann', 'ann', '', 'You\x1B[2J', 'Eve', 'Fay'])
    guests.push(await openGuest(host, name))
  expect(namesIn(host)).toEqual(['Host', 'Ann', 'ann 2', 'Guest', 'You?[2J', 'Eve', 'Fay', 'Hard'])
  expect(noteIn(host)).toBe('Fay has joined')

  guests.slice(2).forEach(guest => guest.press('m'))
  await until(() => expect(namesIn(guests[0])).toEqual(['Host', 'Ann', 'ann 2', 'Hard', 'Easy']))
  expect(guests[0].game.live.players.map(({ seat }) => seat)).toEqual([0, 3, 4, 1, 2])
  expect(noteIn(host)).toMatch(/ has left$/)

  host.press('n')
  paste(host.game, 'Ann')
  host.press('enter')
  expect(namesIn(host).slice(0, 3)).toEqual(['Ann 3', 'Ann', 'ann 2'])
})

test('eight guests all play, the host then only watches, and a ninth gets in when a place is free', async () => {
  const [host, ...guests] = await startMatch({}, [...'ABCDEFGH'])
  expect([host.game.round.names.join(''), host.game.round.steeredSeats]).toEqual(['ABCDEFGH', []])
  expect(guests.map(({ game }) => game.round.steeredSeats).flat()).toEqual([0, 1, 2, 3, 4, 5, 6, 7])
  await advance(host, TICK_MS, ...guests)
  expect(guests[7].engine().position()).toEqual(host.engine().position())

  const ninth = await openGuest(host, 'I')
  expect([ninth.game.live.problem, labelsIn(ninth)[0]]).toEqual(['The lobby is full.', 'try again'])
  guests[0].press('q', 'q')
  await until(() => expect(namesIn(host)).not.toContain('A'))
  ninth.clock.advance(3000)
  await until(() => expect(noteIn(ninth)).toBe('You play in the next match'))
})

test('a watching host needs a guest, goes on by itself, keeps the link in sight and counts the matches', async () => {
  const host = await openHost({ isSpectating: true })
  expect([namesIn(host), labelsIn(host).includes('start')]).toEqual([[], false])
  const [ann, bob] = [await openGuest(host, 'Ann'), await openGuest(host, 'Bob')]
  host.press('enter')
  for (let round = 1; round <= 3; round++) {
    await advance(host, COUNTDOWN_MS, ann, bob)
    await letGuestWin(host, bob, ann)
    expect(noteIn(host)).toBe(`Join at ${host.game.live.invitation.link}`)
    await advance(host, 5000, ann, bob)
  }
  const cards = [host, ann].map(({ game }) => cardOf(game.verdict, game.live))
  expect(cards.map(({ title, remarks }) => [title, remarks[0].text]))
    .toEqual(Array(2).fill(['Bob wins the match', 'Matches won: Bob 1']))
  expect(JSON.stringify(cards[0])).not.toMatch(/\byou\b/i)
  await Promise.all([ann.settle(), bob.settle()])
  expect(await Promise.all([host, ann, bob].map(async ({ store }) => (await store.list()).length))).toEqual([0, 3, 3])
  host.press('m')
  await until(() => expect(ann.game.live.players.map(statusOf)).toEqual(['', '1 win']))
})

test('a watching host goes on after the help, but not during a question or while every player is away', async () => {
  const [host, ann, bob] = await startMatch({ isSpectating: true }, ['Ann', 'Bob'])
  await letGuestWin(host, bob, ann)
  host.press('?')
  await advance(host, 5000)
  host.press('escape', 'x')
  await advance(host, 5000)
  host.press('n')
  for (const guest of [ann, bob])
    guest.cut()
  await until(() => expect(host.game.live.players.every(({ isAway }) => isAway)).toBe(true))
  await advance(host, 5000)
  expect(phaseIn(host)).toBe('over')
  ann.mend()
  await until(() => expect(noteIn(host)).toBe('Ann is back'))
  await advance(host, 5000)
  expect(host.game.round.setup.options.seed).toBe('live#2')
})

test('a pause ends when the one who paused leaves, and a match ends when its last person does', async () => {
  const [host, ann, bob] = await startMatch({ isSpectating: true }, ['Ann', 'Bob'])
  const late = await openGuest(host, 'Late')
  ann.press('p')
  await delivered(ann)
  ann.game.quit()
  await until(() => expect(phaseIn(bob)).toBe('countdown'))
  bob.game.quit()
  await until(() => expect([host, late].map(({ game }) => game.screen.name)).toEqual(['lobby', 'lobby']))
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

test('a name that is being typed as the match starts is kept, and its next letters do nothing', async () => {
  const host = await openHost()
  const guest = await openGuest(host, '')
  guest.press('n')
  paste(guest.game, 'Ta')
  await until(() => expect(namesIn(host)).toContain('Ta'))
  host.press('enter')
  await advance(host, 0, guest)
  guest.press('p', 'space', 'q', 'q', 'w', '?')
  await advance(host, COUNTDOWN_MS + TICK_MS, guest)
  const { names, record } = host.game.round
  expect([names[1], record.turns, record.ticks, guest.game.screen.name]).toEqual(['Ta', '', 1, 'playing'])
  expect(await guest.store.loadPreferences()).toEqual({ name: 'Ta' })
  guest.clock.advance(2000)
  expect(labelsIn(guest)).toContain('pause')
})

test('the host changes the rules', async () => {
  const host = await openHost()
  const guest = await openGuest(host, 'Ann')
  host.press('right', 'right', 'down', 'down', 'right', 'down', 'down', 'right')
  await until(() => expect(guest.game.live.rules).toBe('royale 11x11, fast speed'))
  expect(namesIn(guest)).toEqual(['Ann', 'Normal'])
})

test('with no guest after a while, the lobby says what to try', async () => {
  const host = await openHost()
  expect(adviceFor(host.game.live).isWarning).toBe(false)
  host.clock.advance(20_000)
  expect(adviceFor(host.game.live).text).toContain('firewall')
  await openGuest(host, 'Ann')
  expect(adviceFor(host.game.live).isWarning).toBe(false)
})

test('a ping shows only when it is bad', async () => {
  const host = await openHost()
  const guest = await openGuest(host, 'Ann')
  expect(statusOf(host.game.live.players[1])).toBe('')
  for (let count = 0; count < 2; count++) {
    host.heartbeat.advance(600 - host.heartbeat.now() % 500)
    await delivered(guest)
    await delivered(guest)
  }
  expect(statusOf(host.game.live.players[1])).toBe('100 ms')
  expect(adviceFor(host.game.live).text).toMatch(/^Lag: .*Ann/)
})

test.each(MATCH_MODES)('in %s, every guest ends with the host\'s moves', async (mode) => {
  const [host, ...guests] = await startMatch({ mode, rivals: ['2', '2'] }, ['Ann', 'Bob'])
  expect(host.game.round.seats).toEqual(['human', '2', '2', 'human', 'human'])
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
  expect(bestsTable(hostGames, { openGroups: [] }).rows.at(-1).cells()).toEqual(['Ann', '0-1', '0-3', '0'])
  expect(bestsTable(guestGames, { openGroups: [] }).rows.at(-1).cells()).toEqual(['Host', '1-0', '3-0', '0'])
  expect(guestGames.map(({ canContinue }) => canContinue)).toEqual([false, false, false])

  const { record } = await guest.store.load(guestGames[0].id)
  expect(parseRecord(shareableText(record))).toMatchObject({ cause: 'won', match: { live: { seat: 1 } } })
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

test('a player can pause and all see who did, but focus, the help and a small screen stop nobody', async () => {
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
  await advance(host, 10 * TICK_MS + 4000, ann, bob)
  expect([noteIn(host), noteIn(bob), bob.engine().ticks]).toEqual(['Paused by Bob', 'Paused by Bob', 1])
  host.press('p')
  await advance(host, 0, bob)
  expect(phaseIn(bob)).toBe('countdown')
})

test('only the one who paused, or the host, goes on, and two who pause together do not undo it', async () => {
  const [host, ann, bob] = await startMatch({}, ['Ann', 'Bob'])
  const late = await openGuest(host, 'Late')
  late.game.round.pause()
  await advance(host, 0, ann, bob, late)
  expect(phaseIn(host)).toBe('running')

  ann.press('p')
  await advance(host, 100, ann, bob, late)
  host.press('p')
  for (const { game } of [bob, late])
    game.round.unpause()
  await advance(host, 0, ann, bob, late)
  expect([ann, bob, late].map(guest => labelsIn(guest).includes('go on'))).toEqual([true, false, false])
  expect(phaseIn(host)).toBe('paused')
  ann.press('p')
  await advance(host, 0, ann)
  expect(phaseIn(host)).toBe('countdown')
})

test('leaving in mid-match asks first, and Home leads back to the same snake', async () => {
  const [host, ann] = await startMatch()
  ann.press('p')
  await advance(host, 0, ann)
  ann.press('m')
  expect(noteIn(ann)).toBe('Leave the match?')
  ann.press('n')
  await confirm(ann, 'm')
  expect(ann.game.menu.entries[0].label).toBe('Rejoin')
  await until(() => expect(noteIn(host)).toBe('Ann has left'))
  ann.press('r')
  await until(() => expect(ann.game.round.steeredSeats).toEqual([1]))
})

test('someone who joins late gives a name, watches, saves nothing, and has a seat in the next match', async () => {
  const [host, ann] = await startMatch()
  await advance(host, TICK_MS, ann)
  const late = await openGuest(host, '')
  expect([late.game.screen.name, adviceFor(late.game.live).text]).toEqual(['lobby', expect.stringContaining('next')])
  late.press('n')
  paste(late.game, 'Late')
  late.press('enter', 'enter')
  expect([late.game.round.names, late.engine().ticks]).toEqual([['Host', 'Ann'], 1])
  expect(noteIn(late)).toBe('You play in the next match')
  for (let round = 1; round <= 3; round++) {
    await letGuestWin(host, ann, late)
    expect(storyOf(late.game.verdict).title).toMatch(/^Ann wins/)
    host.press('enter')
    await advance(host, COUNTDOWN_MS, ann, late)
  }
  expect([host, late].map(({ game }) => game.round.names[2])).toEqual(['Late', 'You'])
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
