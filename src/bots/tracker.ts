import { NO_CELL } from '../engine/board.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Graph } from './graph.ts'

const NEVER = -(2 ** 30)

/** A bot's copy of the snake and the food. It is updated step by step, to avoid reading the whole body every tick. */
export class Tracker {
  food = NO_CELL
  foodGrowth = 1
  /** The most cells that one food can add to the snake. */
  maxGrowth = 1
  bonus = NO_CELL
  /** The last step at which the head can take the bonus. The next step is 1. */
  bonusTicksLeft = 0
  length = 0
  growing = 0
  ticks = 0
  /** The cell that the head entered at each tick, in a ring buffer. */
  private readonly visited = new Int32Array(2 ** Math.ceil(Math.log2(this.graph.size)))
  /** The tick at which the head last entered each cell. */
  private readonly enteredAt = new Int32Array(this.graph.size)

  constructor(readonly graph: Graph) {}

  get head(): number { return this.cellAt(0) }
  get tail(): number { return this.cellAt(this.length - 1) }
  get way(): number { return this.graph.wayBetween(this.cellAt(1), this.head) }
  /** The length that the snake will have once it has grown. */
  get size(): number { return this.length + this.growing }

  /** The cell that lies `distance` behind the head. */
  cellAt(distance: number): number {
    return this.visited[(this.ticks - distance) & (this.visited.length - 1)]
  }

  /** The first step at which the head may enter a cell, if the snake eats nothing until then. The next step is 1. */
  opensAt(cell: number): number {
    const fromTail = this.length - (this.ticks - this.enteredAt[cell])
    return fromTail > 0 ? fromTail + this.growing : 0
  }

  /** The engine refuses a step backward, even for a snake of two cells whose tail would move away. */
  canEnter(cell: number): boolean {
    return this.opensAt(cell) <= 1 && cell !== this.cellAt(1)
  }

  /** Moves the head onto a cell. If it eats, `food` becomes `NO_CELL`, since the next food's cell is unknown. */
  advance(cell: number): void {
    if (this.growing > 0) {
      this.growing--
      this.length++
    }
    this.enter(cell)
    if (cell === this.food) {
      this.growing += this.foodGrowth
      this.food = NO_CELL
    }
  }

  /** Copies another tracker's body and food, so that a route can be simulated without changing the original. */
  copy(other: Tracker): void {
    this.food = other.food
    this.foodGrowth = other.foodGrowth
    this.length = other.length
    this.growing = other.growing
    this.ticks = other.ticks
    this.visited.set(other.visited)
    this.enteredAt.set(other.enteredAt)
  }

  /**
   * Updates from the game. Returns `false` if the game is not this state or one tick after it, and was read in full.
   */
  follow(game: SnakeGame): boolean {
    const { graph } = this
    const head = graph.cellAt(game.head)
    if (game.ticks === this.ticks + 1 && graph.wayBetween(this.head, head) >= 0)
      this.advance(head)
    const agrees = game.ticks === this.ticks && head === this.head && game.length === this.length
      && game.at(graph.xOf(this.tail), graph.yOf(this.tail)) === 'tail'
    if (agrees)
      this.readFood(game)
    else
      this.read(game)
    return agrees
  }

  read(game: SnakeGame): void {
    this.length = game.length
    this.ticks = game.ticks - game.length
    this.enteredAt.fill(NEVER)
    for (const { x, y } of game.segments().reverse())
      this.enter(this.graph.cellAt([x, y]))
    this.readFood(game)
  }

  private enter(cell: number): void {
    this.enteredAt[cell] = ++this.ticks
    this.visited[this.ticks & (this.visited.length - 1)] = cell
  }

  private readFood(game: SnakeGame): void {
    const { food, bonusFood } = game
    this.food = food === null ? NO_CELL : this.graph.cellAt(food)
    this.foodGrowth = game.foodGrowth
    this.maxGrowth = game.maxFoodGrowth
    this.growing = game.growing
    this.bonus = bonusFood === null ? NO_CELL : this.graph.cellAt([bonusFood.x, bonusFood.y])
    this.bonusTicksLeft = bonusFood?.ticksLeft ?? 0
  }
}
