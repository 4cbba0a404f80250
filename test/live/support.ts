import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { noteOf } from '../../src/app/status/footer-note.ts'
import { joinLobby } from '../../src/live/join.ts'
import { readLink } from '../../src/live/link.ts'
import { BEAT_MS, VERSION } from '../../src/live/protocol.ts'
import { serveLobby } from '../../src/live/server/serve.ts'
import { newId } from '../../src/records/id.ts'
import { fakeClock, openApp } from '../support/app.ts'
import { until } from '../support/terminal.ts'

export const TICK_MS = 125
export const COUNTDOWN_MS = 2100

const EVENTS = ['lobby', 'round', 'missed', 'phase', 'tick']

export const namesIn = ({ game }) => game.live.players.map(({ name }) => name)
export const noteIn = ({ game }) => noteOf(game)?.text
export const phaseIn = ({ game }) => game.round.phase.name
export const seatOf = ({ game }) => game.round.steeredSeats.at(0) ?? null

/**
 * The host's app on a fake clock, with a real server on loopback. The heartbeat has a fake clock of its own, so that
 * minutes of the game can pass at once without a connection going silent.
 */
export async function openHost(rules = {}, options = {}) {
  const heartbeat = fakeClock()
  const openLobby = () => serveLobby({ page: Buffer.from('the page'), host: '127.0.0.1', port: 0, clock: heartbeat })
  const screen = { name: 'lobby', rules: { mode: 'versus', rivals: [], seed: 'live', ...rules } }
  const app = openApp(screen, { ...options, platform: { openLobby } })
  await until(() => expect(app.game.live.invitation).not.toBeNull())
  return { ...app, heartbeat, address: readLink(app.game.live.invitation.link) }
}

/** A guest's app. `cut` breaks its socket, and it reconnects only after `mend`. */
export function startGuest(address, name, { deviceId = newId(), terminal, ...options } = {}) {
  const heartbeat = fakeClock()
  const sockets = []
  let isCut = false
  /** The messages that have arrived, but are still waiting for a record to be checked. */
  let waiting = 0
  class Breakable extends WebSocket {
    constructor(url) {
      super(url)
      sockets.push(this)
      this.on('message', (data) => { waiting += Number(EVENTS.includes(JSON.parse(data).type)) })
      if (isCut)
        this.on('error', () => {}).terminate()
    }
  }
  function join(ownName, handle) {
    waiting = 0
    function onEvent(event) {
      waiting -= Number(EVENTS.includes(event.type))
      handle(event)
    }
    return joinLobby({ address, deviceId, terminal, name: ownName, onEvent, clock: heartbeat, WebSocket: Breakable })
  }
  const app = openApp({ name: 'lobby' }, { preferences: { name }, ...options, platform: { joinLobby: join } })
  function cut(how = 'terminate') {
    isCut = true
    sockets.at(-1)[how]()
  }
  const mend = () => { isCut = false }
  return { ...app, deviceId, heartbeat, socket: () => sockets.at(-1), waiting: () => waiting, cut, mend }
}

export async function openGuest(host, name, options = {}) {
  const guest = startGuest(host.address, name, options)
  await until(() => expect(guest.game.live.isConnecting).toBe(false))
  await delivered(...guest.game.live.problem ? [] : [guest])
  return guest
}

/** Resolves when the host has read all that these guests have sent: its pong follows their messages. */
export function delivered(...guests) {
  return Promise.all(guests.map(async (guest) => {
    guest.socket().ping()
    await once(guest.socket(), 'pong')
    while (guest.waiting() > 0)
      await setImmediate()
  }))
}

/** Lets time and one heartbeat pass on the host, and waits until the guests show the same. */
export async function advance(host, ms, ...guests) {
  await delivered(...guests)
  for (const { heartbeat } of [host, ...guests])
    heartbeat.advance(BEAT_MS)
  host.clock.advance(ms)
  await host.settle()
  await delivered(...guests)
}

/** Gives the host and then the guests, in a round that has just started to run. */
export async function startMatch(rules = {}, names = ['Ann']) {
  const host = await openHost(rules)
  const guests = []
  for (const name of names)
    guests.push(await openGuest(host, name))
  host.press('enter')
  await advance(host, COUNTDOWN_MS, ...guests)
  return [host, ...guests]
}

/** That guest circles, and the others run into a wall. */
export async function letGuestWin(host, guest, ...others) {
  const circle = ['up', 'left', 'down', 'right']
  while (phaseIn(host) !== 'over') {
    const { heading } = guest.engine().snakes[seatOf(guest)]
    guest.press(circle[(circle.indexOf(heading) + 1) % 4])
    await advance(host, TICK_MS, guest, ...others)
  }
}

/** A socket that is not the game's, and the messages that it gets. With `hello` it greets the host. */
export async function openSocket({ host, word }, hello = {}, options = {}) {
  const socket = new WebSocket(`ws://${host}/`, options)
  const messages = []
  socket.on('message', data => messages.push(JSON.parse(data)))
  onTestFinished(() => socket.on('error', () => {}).terminate())
  await once(socket, 'open')
  const send = message => socket.send(JSON.stringify(message))
  if (hello)
    send({ type: 'hello', version: VERSION, word, key: newId(), name: 'Raw', ...hello })
  const next = type => until(() => messages.find(message => message.type === type) ?? Promise.reject(new Error(type)))
  return { socket, messages, send, next }
}
