import { EventEmitter, once } from 'node:events'
import type { WebSocket } from 'ws'
import type { Screen } from '../../../app/screen.ts'
import { removeGame } from '../../../records/held.ts'
import type { StoredGame } from '../../../records/store.ts'
import { ENDING, LEFT_FOR_GOOD } from '../protocol.ts'
import { answer, createHandlers, type Services } from './calls.ts'
import { TabGames } from './games.ts'

const RELOAD_MS = 4000
const RECONNECT_MS = 60_000
const LAST_SAVE_MS = 2000
/** The close code of a socket that broke without a close message from the browser. */
const DROPPED = 1006
const NO_CALL = 1007

/** Keeps track of the open tabs. Each has a socket of its own. */
export function createTabs(services: Services, firstScreen: Screen) {
  const { store, players } = services
  const sockets = new Set<WebSocket>()
  /** Closed tabs stay in this list, since a save of theirs may have failed. */
  const gamesOfTabs: TabGames[] = []
  /** The latest state of each game, with the one that was played last at the end. */
  const played = new Map<string, StoredGame>()
  const events = new EventEmitter()
  let missing = 0
  let waiting: NodeJS.Timeout | undefined

  async function opening() {
    // Once a game has been played, the command line's choice is out of date.
    const screen: Screen = played.size > 0 ? { name: 'home' } : firstScreen
    return { screen, players, preferences: await store.loadPreferences() }
  }

  const remove = (id: string) => removeGame(store, id, gamesOfTabs.map(games => games.held))
  /** After a reload, one socket saves a game that an earlier socket has failed to save. */
  const onSaved = (game: StoredGame) => gamesOfTabs.forEach(games => games.release(game))

  function onPlayed(game: StoredGame): void {
    played.delete(game.id)
    played.set(game.id, game)
  }

  function admit(socket: WebSocket): void {
    const games = new TabGames(store, { onPlayed, onSaved })
    const handlers = createHandlers(services, games, { opening, remove })
    gamesOfTabs.push(games)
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
      games.saveHeld()
      release(socket, code)
    })
  }

  function release(socket: WebSocket, code: number): void {
    sockets.delete(socket)
    missing += Number(code === DROPPED)
    if (sockets.size > 0)
      return
    events.emit('empty')
    const delay = missing > 0 ? RECONNECT_MS : RELOAD_MS
    waiting = setTimeout(() => events.emit('deserted'), code === LEFT_FOR_GOOD ? 0 : delay).unref()
  }

  /** Asks each tab to save its game and close its socket. Then retries every save that has failed. */
  async function dismiss() {
    sockets.forEach(socket => socket.send(ENDING))
    // A tab that the browser has frozen never answers.
    setTimeout(() => sockets.forEach(socket => socket.terminate()), LAST_SAVE_MS).unref()
    if (sockets.size > 0)
      await once(events, 'empty')
    await store.settled()
    gamesOfTabs.forEach(games => games.saveHeld())
    await store.settled()
    // After a reload, two sockets have held the same game.
    const unsaved = new Map(gamesOfTabs.flatMap(games => [...games.held]))
    return { played: [...played.values()], unsaved: [...unsaved.values()], isTabMissing: missing > 0 }
  }

  return {
    admit,
    /** Call this when a page is loading, so that the command waits for its socket. */
    expectOne: () => waiting?.refresh(),
    /** Resolves when the last tab has closed and has not come back. */
    deserted: once(events, 'deserted'),
    dismiss,
  }
}

export type Tabs = ReturnType<typeof createTabs>
