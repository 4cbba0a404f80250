import type { Arena } from './arena.ts'
import { add, type Cells } from './bits.ts'
import { Claim, FAR } from './claim.ts'
import type { Figure } from './figure.ts'
import type { Situation } from './situation.ts'

const ALL_BITS = -1

/** Floods the arena from all heads at once, with each tail leaving in its time. The other snakes count as one side. */
export class Territory {
  readonly mine: Claim
  readonly theirs: Claim
  private readonly arena: Arena
  private readonly open: Cells
  private readonly horizon: number

  /** A flood stops after `horizon` steps at most. */
  constructor(arena: Arena, horizon = FAR - 1) {
    this.mine = new Claim(arena)
    this.theirs = new Claim(arena)
    this.arena = arena
    this.open = arena.noCells()
    this.horizon = horizon
  }

  /** Without a foe, the other heads stand still. Returns the steps that it took. */
  flood(situation: Situation, foe: Figure | null): number {
    const { open, mine, theirs } = this
    const { snakes } = situation
    const me = snakes[0]
    mine.clear()
    theirs.clear()
    for (let word = 0; word < open.length; word++)
      open[word] = situation.open[word]
    add(mine.cells, me.head)
    for (let index = 1; index < snakes.length && foe !== null; index++) {
      if (snakes[index].isAlive)
        add(theirs.cells, snakes[index].head)
    }

    let step = 0
    let goesOn = true
    while (goesOn && step < this.horizon) {
      step++
      this.spread(situation.food, step, me.size, foe === null ? 0 : foe.size)
      goesOn = this.moveTails(snakes, step) || mine.reach === step || theirs.reach === step
    }
    mine.sum(situation, me)
    theirs.sum(situation, foe ?? me)
    return step
  }

  /** One step of both sides, a row at a time. A cell that they reach together is the larger's, or else nobody's. */
  private spread(food: Cells, step: number, mySize: number, theirSize: number): void {
    const { arena, open } = this
    const { words, across } = arena
    const my = this.mine.cells
    const their = this.theirs.cells
    const iYield = mySize > theirSize ? 0 : ALL_BITS
    const theyYield = theirSize > mySize ? 0 : ALL_BITS
    const round = across.wraps ? across.length - 1 : 0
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
      const myReach = (sideways(myRow, round) | myAbove | myBelow) & free
      const theirReach = (sideways(theirRow, round) | theirAbove | theirBelow) & free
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
    this.mine.note(step, myGain, myFood, mySize)
    this.theirs.note(step, theirGain, theirFood, theirSize)
  }

  /** Opens the cells that the tails leave after a step. Returns `false` when no body is left. */
  private moveTails(snakes: Figure[], step: number): boolean {
    let isOpening = false
    for (let index = 0; index < snakes.length; index++) {
      const { trail, tailAt, headAt, growing, isAlive } = snakes[index]
      const leaving = tailAt + step - 1 - growing
      if (isAlive && leaving < headAt) {
        isOpening = true
        if (leaving >= tailAt)
          add(this.open, trail[leaving])
      }
    }
    return isOpening
  }
}

/** The cells to the left and right of a row's. Over open edges, its two ends lie `round` bits apart. */
function sideways(row: number, round: number): number {
  return row << 1 | row >>> 1 | row << round | row >>> round
}
