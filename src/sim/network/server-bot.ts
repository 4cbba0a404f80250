import { randomUUID } from 'node:crypto'
import { type GameDetails, type SnakeDetails, toBattlesnake } from '../../battlesnake/state.ts'
import { isDirection } from '../../engine/directions.ts'
import type { Engine } from '../../engine/engine.ts'
import type { Direction } from '../../engine/types.ts'
import { sourceOf } from '../../modes/bot-source.ts'
import { LEVEL_NAMES, publicName } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { type Miss, type MissKind, noAnswers } from '../answers.ts'
import { botFault, labelOf } from '../fault.ts'
import { describeMiss, quoteAnswer, type Reply, requestTo, send } from './http.ts'
import { fieldsOf, type Server, textOr } from './server.ts'

/** Gets the body of a server's `/start` when it is sent, and `null` when its `/end` is sent. */
export type OnOwedEnd = (who: Player, body: string | null) => void

export type ServerBot = ReturnType<typeof seatServerBot>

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

/** Seats a server for one game. After a missed move its snake goes straight on. If it is gone, `move` rejects. */
export function seatServerBot(server: Server, seat: number, players: readonly Player[], onOwedEnd?: OnOwedEnd) {
  const url = sourceOf(server.who)
  const requests = { start: requestTo(url, 'start'), move: requestTo(url, 'move'), end: requestTo(url, 'end') }
  const answers = noAnswers(server.who)
  const misses: Miss[] = []
  let details: GameDetails | undefined
  /** The game that it was last asked about, until that game has ended. */
  let openGame: Engine | undefined
  let lastMove: Promise<unknown> | undefined
  let ended: Promise<void> | undefined
  let lastProblem: string | null = null
  let endReply: Reply | undefined

  const post = (name: keyof typeof requests, body: string) => send(requests[name], body, server.limit)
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
    openGame = game
    details ??= joinGame(game, seat, players, server.timeout)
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
    const ms = Math.max(performance.now() - askedAt, reply.miss === 'late' ? server.limit : 0)
    answers.moves++
    answers.totalMs += ms
    answers.maxMs = Math.max(answers.maxMs, ms)
    snake.latency = String(Math.round(ms))
    return read(game, reply, snake)
  }

  async function sendEnd(game: Engine): Promise<void> {
    if (runningGames.get(game.seed) === details)
      runningGames.delete(game.seed)
    const body = JSON.stringify(toBattlesnake(game, seat, details))
    await lastMove?.catch(() => {})
    const ending = post('end', body)
    onOwedEnd?.(server.who, null)
    endReply = await ending
  }

  /** Sends `/end` once, and only after a `/start`. */
  function end(game = openGame): Promise<void> | undefined {
    if (openGame && game)
      ended = sendEnd(game)
    openGame = undefined
    return ended
  }

  function verify(game: Engine): void {
    // A server that exits during the last move only cuts the connection. The `/end` then shows that it is gone.
    if (lastProblem && endReply?.miss && endReply.isGone)
      throw fault(game, `is gone: ${lastProblem}`)
    if (lastProblem && misses.length === answers.moves)
      throw fault(game, `failed every move of the game: ${answers.firstProblem}`)
  }

  const gameId = () => details?.id
  return { move: (game: Engine) => lastMove = ask(game), end, server: { answers, misses, gameId, verify } }
}
