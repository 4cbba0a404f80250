import type { Arena } from './arena.ts'
import { add, type Cells, sideways } from './bits.ts'
import { Claim, FAR } from './claim.ts'
import type { SearchSnake } from './search-snake.ts'
import type { SearchState } from './search-state.ts'

const ALL_BITS = -1

/**
 * A flood fill from all heads at once, which finds the cells that each side reaches first. A body cell opens at the
 * step when the tail would leave it. All opponents together count as one side.
 */
export class Territory {
  readonly mine: Claim
  readonly theirs: Claim
  private readonly arena: Arena
  private readonly open: Cells
  private readonly horizon: number
  private readonly isStrict: boolean

  /**
   * A fill takes at most `horizon` steps. A strict fill, which mazes need, lets no snake wait in a corridor that is one
   * cell wide. It also opens the bot's own body one step late, because the bot may eat on the way.
   */
  constructor(arena: Arena, horizon = FAR - 1, isStrict = false) {
    this.mine = new Claim(arena, isStrict)
    this.theirs = new Claim(arena, isStrict)
    this.arena = arena
    this.open = arena.noCells()
    this.horizon = horizon
    this.isStrict = isStrict
  }

  /** Fills `mine` and `theirs`, and returns the number of steps. If `foe` is `null`, only the bot spreads. */
  flood(state: SearchState, foe: SearchSnake | null): number {
    const { open, mine, theirs } = this
    const { snakes } = state
    const me = snakes[0]
    mine.clear()
    theirs.clear()
    for (let word = 0; word < open.length; word++)
      open[word] = state.open[word]
    mine.start(me.head)
    for (let index = 1; index < snakes.length && foe !== null; index++) {
      if (snakes[index].isAlive)
        theirs.start(snakes[index].head)
    }

    let step = 0
    let goesOn = true
    while (goesOn && step < this.horizon) {
      step++
      this.spread(state, step, me.size, foe === null ? 0 : foe.size)
      if (this.isStrict) {
        mine.dropCorridors()
        theirs.dropCorridors()
      }
      const isOpening = !state.rules.alwaysGrow && this.moveTails(snakes, step)
      goesOn = isOpening || mine.reach === step || theirs.reach === step
    }
    mine.measure(state, me)
    theirs.measure(state, foe ?? me)
    return step
  }

  /** Spreads both sides by one step. A cell that both reach goes to the larger snake, or to neither on a tie. */
  private spread({ food, rules }: SearchState, step: number, mySize: number, theirSize: number): void {
    const { arena, open } = this
    const { words, wrapShift } = arena
    const my = this.mine.sources
    const their = this.theirs.sources
    const iYield = mySize > theirSize ? 0 : ALL_BITS
    const theyYield = theirSize > mySize ? 0 : ALL_BITS
    arena.joinEnds(my)
    arena.joinEnds(their)

    let myAbove = my[0]
    let theirAbove = their[0]
    let myRow = my[1]
    let theirRow = their[1]
    let myGain = 0
    let theirGain = 0
    let myFood = 0
    let theirFood = 0
    for (let word = 1; word <= words; word++) {
      const myBelow = my[word + 1]
      const theirBelow = their[word + 1]
      const free = open[word]
      const myReach = (sideways(myRow, wrapShift) | myAbove | myBelow) & free
      const theirReach = (sideways(theirRow, wrapShift) | theirAbove | theirBelow) & free
      const myNew = myReach & ~(theirReach & iYield)
      const theirNew = theirReach & ~(myReach & theyYield)
      open[word] = free & ~(myReach | theirReach)
      my[word] = myRow | myNew
      their[word] = theirRow | theirNew
      myGain |= myNew
      theirGain |= theirNew
      myFood |= myNew & food[word]
      theirFood |= theirNew & food[word]
      myAbove = myRow
      theirAbove = theirRow
      myRow = myBelow
      theirRow = theirBelow
    }
    this.mine.recordStep(step, myGain, myFood, rules.alwaysGrow ? 0 : mySize)
    this.theirs.recordStep(step, theirGain, theirFood, rules.alwaysGrow ? 0 : theirSize)
  }

  /** Opens the cells that the tails leave after a step. Returns `false` when no body is left. */
  private moveTails(snakes: SearchSnake[], step: number): boolean {
    let isOpening = false
    for (let index = 0; index < snakes.length; index++) {
      const { trail, tailAt, headAt, growing, isAlive } = snakes[index]
      const delay = this.isStrict && index === 0 ? 1 : 0
      const leaving = tailAt + step - 1 - growing - delay
      if (isAlive && leaving < headAt) {
        isOpening = true
        if (leaving >= tailAt)
          add(this.open, trail[leaving])
      }
    }
    return isOpening
  }
}
