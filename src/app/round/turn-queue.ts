import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Engine } from '../../engine/engine.ts'
import { TurnQueue } from '../../engine/turn-queue.ts'
import type { Direction } from '../../engine/types.ts'

const U_TURN_LOOK_AHEAD = 8
/** As many as `TurnQueue` holds. */
const QUEUED_TURNS = 2

export type TurnResult = 'turned' | 'straight on' | 'refused'

/** The turns that one person has pressed, waiting for their ticks. */
export class Turns {
  private readonly queue = new TurnQueue()
  /** A guest's turns that arrived while the queue was full. */
  private overflow: Direction[] = []

  constructor(private readonly engine: Engine, readonly seat: number) {}

  /** The next step would kill the snake, and no turn is waiting. */
  get isAboutToCrash(): boolean {
    const { engine, seat } = this
    return this.queue.length === 0 && engine.peekFor(seat, engine.snakes[seat].heading) !== null
  }

  /** Queues a turn after the ones that are waiting. */
  add(direction: Direction): TurnResult {
    const { heading, body } = this.engine.snakes[this.seat]
    const error = this.queue.add(direction, body.length === 1 ? null : heading)
    if (error === null)
      return 'turned'
    return error.code === 'reverse' ? 'refused' : 'straight on'
  }

  /** Queues a turn in place of the ones that are waiting. On a new solo board, the reverse makes a U-turn. */
  replace(direction: Direction): TurnResult {
    const { engine } = this
    this.queue.clear()
    this.overflow = []
    const result = this.add(direction)
    if (result !== 'refused' || engine.ticks > 0 || engine.snakes.length > 1)
      return result
    const turns = uTurn(engine)
    turns.forEach(turn => this.add(turn))
    return turns.length > 0 ? 'turned' : 'refused'
  }

  /** Like `add`, but the opposite of a waiting turn is a change of mind, and replaces it. */
  addOrReplace(direction: Direction): TurnResult {
    const result = this.add(direction)
    return result === 'refused' ? this.replace(direction) : result
  }

  /** Like `add`, for a guest. A network can deliver several turns at once, and none may replace another. */
  addRemote(direction: Direction): TurnResult {
    if (this.queue.length < QUEUED_TURNS)
      return this.add(direction)
    this.overflow = [...this.overflow, direction].slice(0, QUEUED_TURNS)
    return 'turned'
  }

  take(): Direction | null {
    const turn = this.queue.take()
    this.overflow.splice(0).forEach(direction => this.addRemote(direction))
    return turn
  }
}

function safeTicks(engine: Engine, turns: Direction[]): number {
  const trial = engine.clone()
  for (let ticks = 0; ticks < U_TURN_LOOK_AHEAD; ticks++) {
    trial.step([turns[ticks]])
    if (trial.snakes[0].died)
      return ticks
  }
  return U_TURN_LOOK_AHEAD
}

/** The two turns that reverse the snake on the side with more room, or none if both sides are blocked. */
function uTurn(engine: Engine): Direction[] {
  const turnBy = (quarters: number) => DIRECTIONS[(wayOf(engine.snakes[0].heading) + quarters) % 4]
  const [right, left] = [1, 3].map(side => [turnBy(side), turnBy(2)])
  const better = safeTicks(engine, right) >= safeTicks(engine, left) ? right : left
  return safeTicks(engine, better) >= 2 ? better : []
}
