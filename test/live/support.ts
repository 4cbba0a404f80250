import { once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { joinLobby } from '../../src/live/join.ts'
import { readLink } from '../../src/live/link.ts'
import { VERSION } from '../../src/live/protocol.ts'
import { serveLobby } from '../../src/live/server/serve.ts'
import { newId } from '../../src/records/id.ts'
import { openApp } from '../support/app.ts'
import { until } from '../support/terminal.ts'

export const TICK_MS = 125
export const COUNTDOWN_MS = 2100

/** The host's app on a fake clock, with a real server on loopback. */
export async function openHost(rules = {}, options = {}) {
  const openLobby = () => serveLobby({ page: Buffer.from('the page'), host: '127.0.0.1', port: 0 })
  const screen = { name: 'lobby', rules: { mode: 'versus', rivals: [], seed: 'live', ...rules } }
  const app = openApp(screen, { ...options, platform: { openLobby } })
  await until(() => expect(app.game.live.invitation).not.toBeNull())
  return { ...app, address: readLink(app.game.live.invitation.link) }
}

/** A guest's app. `cut` breaks its socket, and it reconnects only after `mend`. */
export function startGuest(address, name, { key = newId(), ...options } = {}) {
  const sockets = []
  let isCut = false
  class Breakable extends WebSocket {
    constructor(url) {
      super(url)
      sockets.push(this)
      if (isCut)
        this.on('error', () => {}).terminate()
    }
  }
  const join = ownName => joinLobby({ address, key, name: ownName, WebSocket: Breakable }).connection
  const app = openApp({ name: 'lobby' }, { preferences: { name }, ...options, platform: { joinLobby: join } })
  function cut(how = 'terminate') {
    isCut = true
    sockets.at(-1)[how]()
  }
  return { ...app, key, socket: () => sockets.at(-1), cut, mend: () => { isCut = false } }
}

export async function openGuest(host, name, options = {}) {
  const guest = startGuest(host.address, name, options)
  await until(() => expect(guest.game.live.isConnecting).toBe(false))
  return guest
}

/** Resolves when the host has read all that these guests have sent: its pong follows their messages. */
export function delivered(...guests) {
  return Promise.all(guests.map((guest) => {
    guest.socket().ping()
    return once(guest.socket(), 'pong')
  }))
}

/** Lets time pass on the host, and waits until the guests show the same. */
export async function advance(host, ms, ...guests) {
  await delivered(...guests)
  host.clock.advance(ms)
  await host.settle()
  await delivered(...guests)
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
