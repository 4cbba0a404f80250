// A level or a module, as the snake behind `serve`.
import { randomUUID } from 'node:crypto'
import { type BattlesnakeRequest, matchOf, matchOptionsOf } from '../../battlesnake/request.ts'
import { DEFAULT_TIMEOUT_MS } from '../../battlesnake/state.ts'
import type { RivalLevel } from '../../bots/index.ts'
import { createRival } from '../../bots/rivals/index.ts'
import { Match } from '../../engine/match/match.ts'
import { LEVEL_NAMES } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { moveRequestOf } from '../../players/remote.ts'
import type { Thread } from '../threads/thread.ts'
import type { ServedSnake } from './api.ts'
import { type MoveThread, pickThread } from './move-thread.ts'

const MAX_TIMEOUT_MS = 10_000
/** How much of the request's timeout a bot gets. A level leaves the rest to the network. */
const LEVEL_SHARE = 0.5
const EXPERT_SHARE = 0.8
const MODULE_SHARE = 0.95

/** A module's game is forgotten after this long without a request, or when this many newer games are running. */
export const MAX_IDLE_MS = 60_000
export const MAX_GAMES = 1000

const timeoutOf = ({ game }: BattlesnakeRequest) => Math.min(game.timeout || DEFAULT_TIMEOUT_MS, MAX_TIMEOUT_MS)

/** A level's first move on a thread is slow, because its code is not compiled yet. */
export function warmUp(thread: Thread, level: Player): Promise<unknown> {
  return thread.think(moveRequestOf(new Match(), { id: 'warm-up', who: level, seat: 0 }))
}

/** A level needs only the request, so it remembers nothing. A slow level thinks on one of `threads`. */
export function serveLevel(level: RivalLevel, threads: MoveThread[], onProblem: (text: string) => void): ServedSnake {
  const quickRival = createRival(level === 1 ? 1 : 2)
  const share = level === 4 ? EXPERT_SHARE : LEVEL_SHARE

  async function move(request: BattlesnakeRequest) {
    // A snake that is alone and is still asked for a move is in a solo game, whatever the ruleset is called.
    const { match, seat } = matchOf(request, { isSolo: true })
    if (threads.length === 0)
      return quickRival(match, seat)
    const asked = moveRequestOf(match, { id: `seat ${seat}`, who: String(level), seat })
    const answer = await pickThread(threads).move(asked, share * timeoutOf(request))
    if (answer === null)
      onProblem(`${LEVEL_NAMES[level]} had no move in time in the game ${request.game.id}, so normal moved for it.`)
    return answer ?? quickRival(match, seat)
  }

  return { move, end() {} }
}

/** One snake's game, while a module plays it. */
interface ServedGame {
  id: string
  /** The thread that holds the game's bot. */
  thread: MoveThread
  /** The snakes' IDs by seat. A bot keeps its seat when others die. */
  ids: string[]
  /** The match's options, as JSON. */
  rules: string
  idleTimer: NodeJS.Timeout
}

/** The module's default export is called at the first move of each game. */
export function serveModule(who: Player, threads: MoveThread[]): ServedSnake {
  /** The game that has been idle for longest is first. */
  const games = new Map<string, ServedGame>()
  const keyOf = ({ game, you }: BattlesnakeRequest) => JSON.stringify([game.id, you.id])

  function forget(key: string): void {
    const game = games.get(key)
    clearTimeout(game?.idleTimer)
    game?.thread.forget(game.id)
    games.delete(key)
  }

  function gameOf(request: BattlesnakeRequest): ServedGame {
    const [key, rules] = [keyOf(request), JSON.stringify(matchOptionsOf(request))]
    const ids = request.board.snakes.map(({ id }) => id)
    let game = games.get(key)
    // Requests that are written by hand may use one ID for different games.
    if (game?.rules !== rules || !ids.every(id => game?.ids.includes(id))) {
      forget(key)
      const idleTimer = setTimeout(forget, MAX_IDLE_MS, key)
      game = { id: randomUUID(), thread: pickThread(threads), ids, rules, idleTimer }
    }
    game.idleTimer.refresh()
    games.delete(key)
    games.set(key, game)
    if (games.size > MAX_GAMES)
      forget(games.keys().next().value as string)
    return game
  }

  function move(request: BattlesnakeRequest) {
    const { id, thread, ids } = gameOf(request)
    const { match, seat } = matchOf(request, { ids, isSolo: true })
    return thread.move(moveRequestOf(match, { id, who, seat }), MODULE_SHARE * timeoutOf(request))
  }

  return { move, end: request => forget(keyOf(request)) }
}
