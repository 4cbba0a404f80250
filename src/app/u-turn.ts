import { DIRECTIONS, wayOf } from '../engine/directions.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Direction } from '../engine/types.ts'

const LOOK_AHEAD = 8

function safeTicks(engine: SnakeGame, turns: Direction[]): number {
  const trial = engine.clone()
  turns.forEach(turn => trial.turn(turn))
  let ticks = 0
  while (ticks < LOOK_AHEAD && trial.tick().moved)
    ticks++
  return ticks
}

/** The two turns that reverse the snake, by the side with more room. None if both sides are walled. */
export function uTurn(engine: SnakeGame): Direction[] {
  const turnBy = (quarters: number) => DIRECTIONS[(wayOf(engine.heading) + quarters) % 4]
  const [right, left] = [1, 3].map(side => [turnBy(side), turnBy(2)])
  const better = safeTicks(engine, right) >= safeTicks(engine, left) ? right : left
  return safeTicks(engine, better) >= 2 ? better : []
}
