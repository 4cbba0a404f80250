// Live play with a watching host and eight guests, each behind a relay of its own.
import { setTimeout as sleep } from 'node:timers/promises'
import { Unicode11Addon } from '@xterm/addon-unicode11'
import xterm from '@xterm/headless'
import { WebSocket } from 'ws'
import {
  adviceFor, createRandom, createStore, effectScope, joinLobby, memoryFiles, newId, readLink, serveLobby,
  systemClock, turnsIn, useGame, useLobby, watch,
} from './.build/internals.js'
import { BIN, median, startNode } from './measure.js'
import { openRelay } from './relay.js'

const NAMES = ['Ann', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal']
const WAYS = ['up', 'right', 'down', 'left']
const SCREEN = { columns: 80, rows: 32 }
const SCREEN_ROUNDS = 10
const EARLY_MS = 50
const TIMED_TURNS = 600
const LAGGED_TURNS = 120
const CUT_ROUNDS = 200
/** So large that the snakes do not meet. */
const WIDE_BOARD = { mode: 'versus', cols: 400, rows: 400, wrap: true }

const random = createRandom('live')
const portOf = link => Number(new URL(link).port)

async function until(isMet, what) {
  for (const deadline = performance.now() + 60_000; !await isMet(); await sleep(5)) {
    if (performance.now() > deadline)
      throw new Error(`The live benchmark gave up waiting for ${what}.`)
  }
}

function createEmulator() {
  const terminal = new xterm.Terminal({ cols: SCREEN.columns, rows: SCREEN.rows, allowProposedApi: true })
  terminal.loadAddon(new Unicode11Addon())
  terminal.unicode.activeVersion = '11'
  return terminal
}

/** For a round of constrictor, when each size first showed in the header. Every tick adds one to it. */
async function timesOfSizes(writes, terminal) {
  const times = new Map()
  for (const { at, data } of writes.splice(0)) {
    await new Promise(resolve => terminal.write(data, resolve))
    const lines = Array.from({ length: SCREEN.rows }, (_, y) => terminal.buffer.active.getLine(y).translateToString())
    const size = lines.join().match(/(?:You|Ann) (?:★+ )?(\d+)/)?.[1]
    if (size > 3 && !times.has(size))
      times.set(size, at)
  }
  return times
}

/** The real command, in nine terminals. */
async function measureScreens(report) {
  const rules = ['--mode', 'constrictor', '--cols', '25']
  const host = startNode([BIN, 'host', '--host', '127.0.0.1', '--port', '0', ...rules], SCREEN)
  const record = (program) => {
    const writes = []
    program.pty.onData(data => writes.push({ at: performance.now(), data }))
    return { program, writes, terminal: createEmulator() }
  }
  const screens = [record(host)]
  const [link] = (await host.seen(/http:[\w/.:]+#\w{8}/)).match
  const relays = await Promise.all(NAMES.map(() => openRelay(portOf(link))))
  for (const [index, name] of NAMES.entries()) {
    const guest = startNode([BIN, 'join', `${relays[index].host}/#${readLink(link).word}`, '--name', name], SCREEN)
    screens.push(record(guest))
    await guest.seen('(you)')
  }
  const delays = []
  for (let round = 0; round < SCREEN_ROUNDS; round++) {
    host.pty.write('\r')
    await Promise.all(screens.map(({ program }) => program.seen('pause')))
    await Promise.all(screens.map(({ program }) => program.seen(/Join at|http:|Waiting for the host/)))
    const [hostTimes, ...guestTimes] = await Promise.all(screens.map(each => timesOfSizes(each.writes, each.terminal)))
    const seen = guestTimes.flatMap(times => [...times]).filter(([size]) => hostTimes.has(size))
    delays.push(...seen.map(([size, at]) => at - hostTimes.get(size)))
  }
  await Promise.all(screens.map(({ program }) => program.stop()))
  relays.forEach(relay => relay.close())
  if (delays.length < SCREEN_ROUNDS * NAMES.length * 5)
    throw new Error(`Only ${delays.length} ticks were seen on both the host's screen and a guest's.`)
  report('live: ms from the host\'s screen to a guest\'s', median(delays), `median of ${delays.length}`)
}

/** The app with no screen, on a clock that runs `pace` times as fast. */
function openApp(screen, services, pace = 1, preferences = {}) {
  const clock = {
    now: () => performance.now() * pace,
    date: () => new Date(),
    after(ms, task) {
      const timer = setTimeout(task, ms / pace)
      return () => clearTimeout(timer)
    },
  }
  const fits = () => true
  const store = createStore(memoryFiles())
  const platform = { clock, store, players: [], newSeed: newId, themes: [], fits, fitsWell: fits, isRoomy: fits }
  const scope = effectScope()
  const options = { platform: { ...platform, sharing: {}, ...services }, screen, preferences, useLobby }
  const game = scope.run(() => useGame(options))
  return { game, store, scope }
}

async function withLobby(rules, network, use, pace) {
  const server = await serveLobby({ page: Buffer.alloc(0), host: '127.0.0.1', port: 0, clock: systemClock })
  const [link] = server.links()
  const host = openApp({ name: 'lobby', rules: { ...rules, rivals: [] } }, { openLobby: async () => server }, pace)
  const guests = await Promise.all(NAMES.map(async (name) => {
    const relay = await openRelay(portOf(link), { ...network, random })
    const options = { address: { ...readLink(link), host: relay.host }, deviceId: name, name, WebSocket }
    const join = (_, onEvent) => joinLobby({ ...options, clock: systemClock, onEvent })
    return { relay, ...openApp({ name: 'lobby' }, { joinLobby: join }, 1, { name }) }
  }))
  await until(() => guests.every(({ game }) => game.live.players.length === NAMES.length), 'the guests')
  // Each guest's ping is measured twice a second.
  await sleep(1000)
  await use(host, guests)
  for (const { scope, relay } of [...guests, host]) {
    scope.stop()
    relay?.close()
  }
}

async function startMatch(host, guests) {
  host.game.live.startMatch()
  await until(() => guests.every(({ game }) => game.round?.engine.ticks > 0), 'the first tick')
}

const headingOf = ({ game: { round } }) => round.engine.snakes[round.viewSeat].heading
const steer = ({ game }, direction) => game.round.steer({ person: 0, direction })
const nextTick = ({ game }) => new Promise(resolve => watch(() => game.scene, resolve, { once: true }))

/** Left and right in turn, which draws a staircase. */
function* staircaseFrom(heading) {
  for (let turn = 1; ; turn++)
    yield WAYS[(WAYS.indexOf(heading) + turn % 2) % 4]
}

function measureTimedTurns(report) {
  return withLobby(WIDE_BOARD, { roundTrip: 20, jitter: 10 }, async (host, guests) => {
    const landed = []
    await startMatch(host, guests)
    const [{ relay }, firstTick] = [guests[0], host.game.round.engine.ticks]
    const bytesBefore = relay.bytesToGuest
    await Promise.all(guests.map(async (guest) => {
      for (const direction of staircaseFrom(headingOf(guest))) {
        await sleep(random() * 80)
        const pressedAt = performance.now()
        steer(guest, direction)
        await nextTick(guest)
        if (host.game.round.phase.name !== 'running')
          throw new Error('The round stopped before the turns had been timed.')
        if (performance.now() - pressedAt >= EARLY_MS)
          landed.push(headingOf(guest) === direction)
        await until(() => headingOf(guest) === direction, 'a turn')
        if (landed.length >= TIMED_TURNS)
          break
      }
    }))
    const ticks = host.game.round.engine.ticks - firstTick
    report('live: bytes a tick to a guest', (relay.bytesToGuest - bytesBefore) / ticks, 'with pings')
    const share = 100 * landed.filter(Boolean).length / landed.length
    report('live, 20 +/- 10 ms: % of turns on their tick', share, `of ${landed.length}, pressed at least 50 ms early`)
  })
}

function measureLaggedTurns(report) {
  return withLobby(WIDE_BOARD, { roundTrip: 150, jitter: 50 }, async (host, guests) => {
    const warning = adviceFor(host.game.live).text.startsWith('Lag') ? 'the lobby warned' : 'the lobby DID NOT warn'
    await startMatch(host, guests)
    const pressed = await Promise.all(guests.map(async (guest) => {
      const turns = staircaseFrom(headingOf(guest))
      const directions = Array.from({ length: LAGGED_TURNS }, () => turns.next().value)
      // Pairs of quick turns, almost as many as the ticks can take.
      for (const [index, direction] of directions.entries()) {
        steer(guest, direction)
        await sleep(index % 2 === 0 ? 30 : 230 + random() * 40)
      }
      return directions
    }))
    const lastTick = host.game.round.engine.ticks + 8
    await until(() => host.game.round.engine.ticks >= lastTick, 'the last turns')
    const played = [...turnsIn(host.game.round.record.turns)]
    const wrong = guests.flatMap(({ game }, index) => {
      const own = played.filter(({ seat }) => seat === game.round.viewSeat)
      return pressed[index].filter((direction, turn) => WAYS[own[turn]?.way] !== direction)
    })
    const detail = `of ${pressed.flat().length}; ${warning}`
    report('live, 150 +/- 50 ms: turns lost or reordered', String(wrong.length), detail)
  })
}

function measureCuts(report) {
  return withLobby({ mode: 'battlesnake' }, { roundTrip: 20, jitter: 10 }, async (host, guests) => {
    const { game } = host
    const hostRounds = []
    let cuts = 0
    const meddling = setInterval(() => {
      const guest = guests[Math.floor(random() * guests.length)]
      if (random() < 0.05) {
        guest.relay.cut()
        cuts++
      }
      else if (guest.game.round) {
        steer(guest, WAYS[Math.floor(random() * 4)])
      }
      // Sometimes the host goes on without a guest, which then misses moves and whole rounds.
      if (game.round?.phase.name === 'paused' && random() < 0.2)
        game.round.go()
    }, 15)
    for (let round = 0; round < CUT_ROUNDS; round++) {
      if (game.round?.hasNextRound) {
        game.playAgain()
      }
      else {
        await until(() => game.live.players.every(({ isAway }) => !isAway), 'the guests to return')
        game.live.startMatch()
      }
      await until(() => game.screen.name === 'over', 'the end of a round')
      hostRounds.push(game.round)
    }
    clearInterval(meddling)
    // A watching host would go on to another round by itself.
    game.live.returnToLobby()
    await until(() => guests.every(guest => !guest.game.live.isConnecting), 'the guests to return')
    await sleep(1000)
    const movesOf = ({ record }) => `${record.options.seed} ${record.ticks} ${record.turns}`
    const own = hostRounds.map(movesOf)
    const ofGuests = await Promise.all(guests.map(async ({ store }) => (await store.contents()).games.map(movesOf)))
    const same = own.filter(moves => ofGuests.every(list => list.includes(moves) && list.length === own.length))
    report('live, with cuts: rounds that all guests have', String(same.length), `of ${own.length}, with ${cuts} cuts`)
  }, 15)
}

export async function measureLive(report) {
  for (const measure of [measureScreens, measureTimedTurns, measureLaggedTurns, measureCuts])
    await measure(report)
}
