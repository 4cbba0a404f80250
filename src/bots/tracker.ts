import { Body } from './body.ts'
import type { SnakeGame } from '../engine/game.ts'
import { NO_CELL } from '../engine/board.ts'
import type { Graph } from './graph.ts'

const NEVER = -(2 ** 30)

/** A bot's own picture of the snake and the food, kept up a step at a time so that no tick reads the whole body. */
export class Tracker {
  readonly graph: Graph
  food = NO_CELL
  foodGrowth = 1
  growing = 0
  ticks = 0
  private readonly body: Body
  /** The tick at which the head last entered each cell. */
  private readonly enteredAt: Int32Array

  constructor(graph: Graph, game: SnakeGame) {
    this.graph = graph
    this.body = new Body(graph.size + 1)
    this.enteredAt = new Int32Array(graph.size)
    this.read(game)
  }

  get length(): number { return this.body.length }
  get head(): number { return this.body.cellAt(0) }
  get tail(): number { return this.body.tail }
  get way(): number { return this.graph.wayBetween(this.cellAt(1), this.head) }

  /** The cell that lies `distance` behind the head. */
  cellAt(distance: number): number {
    return this.body.cellAt(distance)
  }

  /** The first step at which the head may enter a cell, if the snake eats nothing until then. The next step is 1. */
  opensAt(cell: number): number {
    const fromTail = this.body.length - (this.ticks - this.enteredAt[cell])
    return fromTail > 0 ? fromTail + this.growing : 0
  }

  /** Catches up with the game. Returns `false` if more than a tick has passed, and it had to read everything again. */
  follow(game: SnakeGame): boolean {
    const { graph, body } = this
    const head = graph.cellAt(game.head)
    if (game.ticks === this.ticks + 1 && graph.wayBetween(this.head, head) >= 0) {
      body.pushHead(head)
      this.enteredAt[head] = ++this.ticks
      if (this.growing === 0)
        body.popTail()
    }
    const agrees = game.ticks === this.ticks && head === this.head && game.length === body.length
      && game.at(graph.xOf(this.tail), graph.yOf(this.tail)) === 'tail'
    if (agrees)
      this.readFood(game)
    else
      this.read(game)
    return agrees
  }

  private read(game: SnakeGame): void {
    this.ticks = game.ticks
    this.enteredAt.fill(NEVER)
    this.body.length = 0
    for (const { x, y } of game.segments().reverse()) {
      this.body.pushHead(this.graph.cellAt([x, y]))
      this.enteredAt[this.head] = game.ticks - game.length + this.body.length
    }
    this.readFood(game)
  }

  private readFood(game: SnakeGame): void {
    const { food } = game
    this.food = food === null ? NO_CELL : this.graph.cellAt(food)
    this.foodGrowth = game.digits ? game.foodValue ?? 0 : 1
    this.growing = game.growing
  }
}
