import { randomUUID } from 'node:crypto'
import { isDirection } from '../../engine/directions.ts'
import type { Engine } from '../../engine/engine.ts'
import type { Direction } from '../../engine/types.ts'
import { sourceOf } from '../../modes/bot-source.ts'
import { LEVEL_NAMES, publicName } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { type Miss, type MissKind, noAnswers } from '../answers.ts'
import { botFault, labelOf } from '../fault.ts'
import type { SeatedBot } from '../seated-bot.ts'
import { describeMiss, quoteAnswer, type Reply, requestTo, send } from './http.ts'
import { fieldsOf, type Server, textOr } from './server.ts'
import { type GameDetails, type SnakeDetails, toBattlesnake } from './state.ts'

export interface ServerTimes {
  /** The time for a move that requests tell a server, in ms. */
  timeout: number
  /** How long we really wait, in ms. 0 means no limit. */
  limit: number
}

/** Gets the body of a server's `/start` when it is sent, and `null` when its `/end` is sent. */
export type OnOwedEnd = (who: Player, body: string | null) => void

/** The newest running game for each seed. The engine cannot be the key: the window sends a new one for each move. */
const runningGames = new Map<string, GameDetails>()

/** The servers of one game share its details. If the seat is already taken, this is a new game with the same seed. */
function joinGame({ seed }: Engine, seat: number, players: readonly Player[], timeout: number): GameDetails {
  const running = runningGames.get(seed)
  if (running && !running.snakes[seat].customizations)
    return running
  const snakes = players.map(who => ({ name: LEVEL_NAMES[who] ?? publicName(who) }))
  const details = { id: randomUUID(), timeout, snakes }
  runningGames.set(seed, details)
  return details
}

/** Seats a server for one game. After a missed move its snake repeats its last. If it is gone, `move` rejects. */
export function seatServerBot(
  server: Server,
  seat: number,
  players: readonly Player[],
  times: ServerTimes,
  onOwedEnd?: OnOwedEnd,
): SeatedBot {
  const url = sourceOf(server.who)
  const requests = { start: requestTo(url, 'start'), move: requestTo(url, 'move'), end: requestTo(url, 'end') }
  const answers = noAnswers(server.who)
  const misses: Miss[] = []
  let details: GameDetails | undefined
  let lastMove: Promise<unknown> | undefined
  let lastProblem: string | null = null
  let endReply: Reply | undefined

  const post = (name: keyof typeof requests, body: string) => send(requests[name], body, times.limit)
  const fault = (game: Engine, what: string) => botFault(game, `the server ${labelOf(server.who)} ${what}`)

  function miss(game: Engine, kind: MissKind, problem: string): Direction {
    answers[kind]++
    answers.firstProblem ??= problem
    lastProblem = problem
    misses.push({ seat, tick: game.ticks, kind })
    return game.ticks === 0 ? 'up' : game.snakes[seat].heading
  }

  function read(game: Engine, reply: Reply, snake: SnakeDetails): Direction {
    snake.shout = ''
    lastProblem = null
    if (reply.miss && reply.isGone)
      throw fault(game, `is gone: ${reply.why}`)
    if (reply.miss)
      return miss(game, reply.miss, describeMiss(reply, url))
    const { move, shout } = fieldsOf(reply.text)
    snake.shout = textOr(shout, '')
    return isDirection(move) ? move : miss(game, 'invalid', `the answer was ${quoteAnswer(reply.text, url)}`)
  }

  async function ask(game: Engine): Promise<Direction> {
    const isFirst = !details
    details ??= joinGame(game, seat, players, times.timeout)
    const snake = details.snakes[seat]
    snake.customizations = server.customizations
    // Let the game's other servers join first, so that the request has their customizations.
    if (isFirst)
      await Promise.resolve()
    const body = JSON.stringify(toBattlesnake(game, seat, details))
    if (isFirst) {
      onOwedEnd?.(server.who, body)
      await post('start', body)
    }
    const askedAt = performance.now()
    const reply = await post('move', body)
    // A timer may fire a fraction of a millisecond early.
    const ms = Math.max(performance.now() - askedAt, reply.miss === 'late' ? times.limit : 0)
    answers.moves++
    answers.totalMs += ms
    answers.maxMs = Math.max(answers.maxMs, ms)
    snake.latency = String(Math.round(ms))
    return read(game, reply, snake)
  }

  async function end(game: Engine): Promise<void> {
    if (!details)
      return
    if (runningGames.get(game.seed) === details)
      runningGames.delete(game.seed)
    const body = JSON.stringify(toBattlesnake(game, seat, details))
    await lastMove?.catch(() => {})
    const ending = post('end', body)
    onOwedEnd?.(server.who, null)
    endReply = await ending
  }

  function verify(game: Engine): void {
    // A server that exits during the last move only cuts the connection. The `/end` then shows that it is gone.
    if (lastProblem && endReply?.miss && endReply.isGone)
      throw fault(game, `is gone: ${lastProblem}`)
    if (lastProblem && misses.length === answers.moves)
      throw fault(game, `failed every move of the game: ${answers.firstProblem}`)
  }

  return { move: game => lastMove = ask(game), end, server: { answers, misses, verify } }
}
