import { cellAhead } from './directions.ts'
import type { SnakeGame } from './game.ts'
import { FULL_HEALTH } from './match/contestant.ts'
import type { Death, MatchSnake } from './match/types.ts'
import type { Cell, Crash, Direction, Segment } from './types.ts'

/** A solo game's snake, in the same form as a snake of a match. */
export class SoloSnake implements MatchSnake {
  constructor(private readonly game: SnakeGame) {}

  get body(): Cell[] { return this.game.body }
  get head(): Cell { return this.game.head }
  get heading(): Direction { return this.game.heading }
  get growing(): number { return this.game.growing }
  get size(): number { return this.game.length + this.game.growing }
  get health(): number { return FULL_HEALTH }

  get died(): Crash | null {
    const cause = this.game.result?.cause
    return cause === 'wall' || cause === 'body' ? cause : null
  }

  get death(): Death | null {
    if (this.died === null)
      return null
    const { head, heading, ticks, wrap, cols, rows } = this.game
    const [x, y] = cellAhead(head, heading)
    return { tick: ticks, cell: wrap ? [(x + cols) % cols, (y + rows) % rows] : [x, y], by: null }
  }

  segments(): Segment[] {
    return this.game.segments()
  }
}
