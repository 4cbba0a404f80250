import { EventEmitter, once } from 'node:events'
import type { WebSocket } from 'ws'
import type { Screen } from '../../app/screen.ts'
import type { Outcome } from '../../app/verdict.ts'
import { ENDING, LEFT_FOR_GOOD } from '../protocol.ts'
import { answer, createHandlers, type Services } from './calls.ts'
import { createTabGames } from './games.ts'

const RELOAD_MS = 4000
const RECONNECT_MS = 60_000
const LAST_SAVE_MS = 2000
/** The close code of a socket that broke off with no word from the browser. */
const DROPPED = 1006
const NO_CALL = 1007

export interface Played {
  /** Each game as its last save left it, with the latest last. */
  outcomes: Outcome[]
  /** A tab was cut off and did not come back, so it may have played on. */
  isTabMissing: boolean
}

/** The open tabs, each with a socket of its own. */
export interface Tabs {
  admit: (socket: WebSocket) => void
  /** A page is loading, so its socket is about to come. */
  expectOne: () => void
  /** Resolves once the last tab has gone for good. */
  deserted: Promise<unknown>
  /** Asks each tab to save its game and go. */
  dismiss: () => Promise<Played>
}

export function createTabs(services: Services, firstScreen: Screen): Tabs {
  const { store, players } = services
  const sockets = new Set<WebSocket>()
  const outcomes = new Map<string, Outcome>()
  const events = new EventEmitter()
  let missing = 0
  let waiting: NodeJS.Timeout | undefined

  async function opening() {
    // Once a game has been played, the command line's choice is out of date.
    const screen: Screen = outcomes.size > 0 ? { name: 'home' } : firstScreen
    return { screen, players, preferences: await store.loadPreferences() }
  }

  function admit(socket: WebSocket): void {
    const games = createTabGames(store, outcomes)
    const handlers = createHandlers(services, games, opening)
    clearTimeout(waiting)
    waiting = undefined
    missing = Math.max(0, missing - 1)
    sockets.add(socket)
    socket.on('message', (data) => {
      answer(handlers, String(data), text => socket.send(text)).catch(() => socket.close(NO_CALL))
    })
    // The socket closes after an error, such as a message that is too large.
    socket.on('error', () => {})
    socket.on('close', (code) => {
      games.saveMoved()
      release(socket, code)
    })
  }

  function release(socket: WebSocket, code: number): void {
    sockets.delete(socket)
    missing += Number(code === DROPPED)
    if (sockets.size > 0)
      return
    events.emit('empty')
    const patience = missing > 0 ? RECONNECT_MS : RELOAD_MS
    waiting = setTimeout(() => events.emit('deserted'), code === LEFT_FOR_GOOD ? 0 : patience).unref()
  }

  async function dismiss(): Promise<Played> {
    sockets.forEach(socket => socket.send(ENDING))
    // A tab that the browser has frozen never answers.
    setTimeout(() => sockets.forEach(socket => socket.terminate()), LAST_SAVE_MS).unref()
    if (sockets.size > 0)
      await once(events, 'empty')
    await store.settled()
    return { outcomes: [...outcomes.values()], isTabMissing: missing > 0 }
  }

  return { admit, expectOne: () => waiting?.refresh(), deserted: once(events, 'deserted'), dismiss }
}
