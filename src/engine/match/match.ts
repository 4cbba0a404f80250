import { Board, FOOD, FREE, NO_CELL, WALL } from '../board.ts'
import { demand, demandWhole } from '../checks.ts'
import { checkedWayOf } from '../directions.ts'
import type { Engine, Moves } from '../engine.ts'
import { Food } from '../food.ts'
import { MEAL_GROWTH } from '../growth.ts'
import { reseeded } from '../options.ts'
import { freeCellAt } from '../position.ts'
import { Draws } from '../random.ts'
import { seatOf } from '../snake.ts'
import type { Cell, Direction, Occupant, Status } from '../types.ts'
import { FULL_HEALTH, type Contestant, viewOf } from './contestant.ts'
import { Hazards } from './hazards.ts'
import { resolveMatchOptions } from './options.ts'
import { resolvePosition, seatContestant } from './position.ts'
import { startingBodies } from './start.ts'
import type { GivenMatchPosition, MatchCause, MatchOptions, MatchPosition, MatchRules, MatchSnake } from './types.ts'

/** Two to eight snakes that step at once, by Battlesnake's rules. Options and moves decide it completely. */
export class Match implements Engine, MatchRules {
  /** Every option, with the defaults filled in. */
  readonly options: MatchRules
  private readonly board: Board
  private readonly meals: Food
  private readonly chances: Draws
  private readonly shrinks: Draws
  private readonly seats: readonly Contestant[]
  /** The health that a tick costs. */
  private readonly appetite: number
  private readonly updatesEveryTick: boolean
  private hazardSet: Hazards
  private tickCount: number
  private living: readonly Contestant[]
  private views: readonly MatchSnake[] | null

  /** A match at its start, or at a given position. Future food and hazards come from the seed. */
  constructor(options?: MatchOptions, position?: GivenMatchPosition)
  /** @internal */
  constructor(options: MatchRules, position: undefined, original: Match)
  constructor(options: MatchOptions = {}, position?: GivenMatchPosition, original?: Match) {
    const given = position === undefined ? null : resolvePosition(position, options?.players)
    if (original) {
      this.options = options as MatchRules
      this.board = original.board.clone()
      this.meals = original.meals.cloneOn(this.board, this.seed)
      this.chances = original.chances.clone(this.seed)
      this.shrinks = original.shrinks.clone(this.seed)
      this.seats = original.seats.map(contestant => contestant.cloneOn(this.board))
    }
    else {
      this.options = resolveMatchOptions(options, given?.snakes.length)
      this.board = new Board(this.options)
      this.meals = new Food(this.board, new Draws(this.seed))
      this.chances = new Draws(this.seed, 'chance')
      this.shrinks = new Draws(this.seed, 'shrink')
      const snakes = given?.snakes ?? startingBodies(this.board, this.options).map(body => ({ body }))
      demand(snakes.length === this.players, 'players', `${snakes.length}, as in the position`)
      this.seats = Array.from(snakes, (snake, seat) => seatContestant(this.board, seat, snake))
    }
    this.appetite = Number(this.hunger && !this.alwaysGrow)
    this.updatesEveryTick = this.shrinkEvery !== null || this.alwaysGrow || this.foodChance > 0
    this.hazardSet = original?.hazardSet ?? Hazards.NONE.plus(this.board, given?.hazards ?? [])
    this.tickCount = original?.tickCount ?? given?.ticks ?? 0
    this.living = this.seats.filter(contestant => contestant.died === null)
    this.views = null
    if (given?.food)
      given.food.forEach(cell => this.meals.put(freeCellAt(this.board, cell, 'food')))
    else if (!original && !this.alwaysGrow)
      this.addFood(this.minFood)
  }

  get cols(): number { return this.options.cols }
  get rows(): number { return this.options.rows }
  get seed(): string { return this.options.seed }
  get wrap(): boolean { return this.options.wrap }
  get walls(): readonly Cell[] { return this.options.walls }
  get startSpeed(): number { return this.options.startSpeed }
  get players(): number { return this.options.players }
  get hunger(): boolean { return this.options.hunger }
  get minFood(): number { return this.options.minFood }
  get foodChance(): number { return this.options.foodChance }
  get alwaysGrow(): boolean { return this.options.alwaysGrow }
  get hazardDamage(): number { return this.options.hazardDamage }
  get shrinkEvery(): number | null { return this.options.shrinkEvery }
  get lanes(): boolean { return this.options.lanes }

  /** Cells a second. It never rises in a match. */
  get speed(): number { return this.options.startSpeed }
  get ticks(): number { return this.tickCount }
  /** By seat, including the dead snakes. */
  get snakes(): readonly MatchSnake[] { return this.views ??= Object.freeze(this.seats.map(viewOf)) }
  /** Oldest first. */
  get food(): Cell[] { return this.meals.cells.map(cell => this.board.coordinates(cell)) }
  get allFood(): Cell[] { return this.food }
  /** A cell that is listed twice does twice the damage. The list is frozen. */
  get hazards(): readonly Cell[] { return this.hazardSet.cells }
  get usesHealth(): boolean { return this.appetite > 0 || this.hazardDamage > 0 }
  /** The winning seat. It is `null` during play and after a draw. */
  get winner(): number | null { return this.isOver ? this.living[0]?.snake.seat ?? null : null }
  /** A position may have one seat, for Battlesnake's solo games. That snake plays on until it dies. */
  private get isOver(): boolean { return this.living.length < Math.min(this.seats.length, 2) }

  get status(): Status {
    if (this.isOver)
      return 'finished'
    return this.tickCount === 0 ? 'ready' : 'active'
  }

  /** Takes a direction for each seat, and ignores a dead snake's. A finished match stays as it is. */
  tick(moves: Moves): void {
    const { living } = this
    if (this.isOver)
      return
    const isClear = this.aim(moves)
    this.tickCount++
    // On nearly every tick each snake steps onto a free cell of its own, which needs no further checks.
    if (isClear) {
      for (let index = 0; index < living.length; index++) {
        const contestant = living[index]
        contestant.turn(this.appetite)
        contestant.snake.moveTail()
        contestant.snake.moveHead(contestant.target)
      }
    }
    else {
      this.judge()
      this.moveSurvivors()
    }
    if (this.updatesEveryTick || this.meals.cells.length < this.options.minFood)
      this.updateBoard()
  }

  /** What would kill a snake that steps this way, if the others stay alive. It cannot predict head-on collisions. */
  peek(seat: number, direction: Direction): MatchCause | null {
    demandWhole(seat, 'seat', 0, this.players - 1)
    const way = checkedWayOf(direction)
    const contestant = this.seats[seat]
    if (contestant.died !== null || this.status === 'finished')
      return null
    const cell = this.board.beside(contestant.snake.head, way)
    const health = contestant.health - this.appetite
    return contestant.deathAt(cell, health, this.damageAt(cell)) ?? contestant.bodyAt(cell, this.seats)
  }

  peekFor(seat: number, direction: Direction): MatchCause | null {
    return this.peek(seat, direction)
  }

  /** Like `tick`, except that a snake with no direction goes straight on. */
  step(moves: Moves): void {
    this.tick(this.seats.map(({ snake }, seat) => moves[seat] ?? snake.heading))
  }

  /** What is in a cell. Dead snakes are not on the board, and a hazard does not fill its cell. */
  at(x: number, y: number): Occupant | null {
    const cell = this.board.cellAt(x, y)
    const content = cell === NO_CELL ? FREE : this.board.cells[cell]
    switch (content) {
      case FREE: return null
      case WALL: return 'wall'
      case FOOD: return 'food'
      default: return this.seats[seatOf(content)].snake.partAt(cell)
    }
  }

  position(): MatchPosition {
    const { hazards, ticks } = this
    return {
      snakes: this.seats.map(contestant => contestant.position()),
      food: this.food,
      ...hazards.length > 0 && { hazards: hazards.map(([x, y]): Cell => [x, y]) },
      ...ticks > 0 && { ticks },
    }
  }

  /** An independent copy. It gets the same future food and hazards, unless it is given another seed. */
  clone(changes?: { seed?: string }): Match {
    return new Match(reseeded(this.options, changes), undefined, this)
  }

  /** @internal Becomes a deep copy of another match. The objects in `snakes` keep their identity. */
  mirror(original: Match, options: MatchRules): void {
    const copy = new Match(options, undefined, original)
    const seats = this.seats.map((contestant, seat) => Object.assign(contestant, copy.seats[seat]))
    for (const contestant of seats.filter(({ died }) => died !== null))
      contestant.snake = contestant.snake.cloneOn(contestant.snake.board.clone())
    Object.assign(this, copy, { seats, living: seats.filter(({ died }) => died === null), views: this.views })
  }

  /** Records each snake's step, so a bad move throws before anything changes. `true` if nobody can eat or die. */
  private aim(moves: readonly unknown[]): boolean {
    const { living, board } = this
    let isClear = this.hazardDamage === 0
    for (let index = 0; index < living.length; index++) {
      const contestant = living[index]
      const { head, seat } = contestant.snake
      contestant.way = checkedWayOf(moves[seat])
      contestant.target = head + board.strides[contestant.way]
      isClear &&= board.cells[contestant.target] === FREE && contestant.health > this.appetite
      for (let other = 0; other < index; other++)
        isClear &&= living[other].target !== contestant.target
    }
    return isClear
  }

  /** The health that a head loses on a cell. Food protects it. */
  private damageAt(cell: number): number {
    return this.board.cells[cell] === FOOD ? 0 : this.hazardDamage * this.hazardSet.countAt(cell)
  }

  /** Decides who eats and who dies, from the board as it is before anyone moves. */
  private judge(): void {
    const { living } = this
    for (const contestant of living) {
      contestant.turn(this.appetite)
      contestant.target = this.board.beside(contestant.snake.head, contestant.way)
      contestant.eats = this.board.cells[contestant.target] === FOOD
      const damage = this.damageAt(contestant.target)
      contestant.died = contestant.deathAt(contestant.target, contestant.health, damage)
      contestant.health = Math.max(0, contestant.health - damage)
      contestant.isGone = contestant.died !== null
    }
    for (const contestant of living)
      contestant.died ??= contestant.collide(this.seats, living)
    for (const contestant of living) {
      if (contestant.eats) {
        this.meals.eat(contestant.target)
        contestant.health = FULL_HEALTH
      }
      if (contestant.died !== null)
        contestant.leave(this.tickCount)
    }
    if (living.some(contestant => contestant.died !== null))
      this.living = living.filter(contestant => contestant.died === null)
  }

  /** Tails go first, since a head may follow another snake's. */
  private moveSurvivors(): void {
    for (const { snake } of this.living)
      snake.moveTail()
    for (const { snake, target, eats } of this.living) {
      snake.moveHead(target)
      snake.growing += eats ? MEAL_GROWTH : 0
    }
  }

  /** The rules that follow the moves. They are kept out of `tick`, which V8 inlines only while it is small. */
  private updateBoard(): void {
    if (this.shrinkEvery !== null && this.tickCount % this.shrinkEvery === 0)
      this.hazardSet = this.hazardSet.shrunk(this.board, this.shrinks.next())
    if (this.alwaysGrow)
      this.keepGrowing()
    else if (this.meals.cells.length < this.minFood || this.foodChance > 0)
      this.restock()
  }

  private keepGrowing(): void {
    for (const contestant of this.living) {
      contestant.health = FULL_HEALTH
      contestant.snake.growing ||= 1
    }
    // Only a given position can have food.
    while (this.meals.cells.length > 0)
      this.meals.eat(this.meals.cells[0])
  }

  private restock(): void {
    const missing = this.minFood - this.meals.cells.length
    if (!this.isOver && (missing > 0 || this.chances.next() * 100 < this.foodChance))
      this.addFood(Math.max(missing, 1))
  }

  private addFood(count: number): void {
    const { board } = this
    // Food must not appear next to a head, so block those cells while it is placed.
    const spared: number[] = []
    for (const { snake } of this.living) {
      for (let way = 0; way < 4; way++) {
        const cell = board.beside(snake.head, way)
        if (board.cells[cell] === FREE) {
          board.take(cell, WALL)
          spared.push(cell)
        }
      }
    }
    while (count > 0 && this.meals.place())
      count--
    spared.forEach(cell => board.release(cell))
  }
}
