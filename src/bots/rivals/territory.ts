import { add, type Arena, type Cells } from './arena.ts'
import type { Scene } from './scene.ts'

/** The distance to food that is not a side's to reach. */
export const FAR = 64
const NEAR_STEPS = 3

function countBits(bits: number): number {
  const pairs = bits - (bits >>> 1 & 0x55555555)
  const nibbles = (pairs & 0x33333333) + (pairs >>> 2 & 0x33333333)
  return Math.imul(nibbles + (nibbles >>> 4) & 0x0F0F0F0F, 0x01010101) >>> 24
}

/** What one side reaches first. */
export class Claim {
  readonly cells: Cells
  area = 0
  /** The part of the area that is within a few steps, that lies along a wall, and that has food on it. */
  nearArea = 0
  rimArea = 0
  freeArea = 0
  food = 0
  foodDistance = FAR
  /** The step after which it has used up its cells before any body made way, or 0 if that never comes. */
  trappedAt = 0

  constructor(arena: Arena) {
    this.cells = arena.noCells()
  }

  clear(): void {
    for (let word = 0; word < this.cells.length; word++)
      this.cells[word] = 0
    this.foodDistance = FAR
    this.trappedAt = 0
  }

  /** How many of its cells are in another set. */
  countIn(set: Cells): number {
    let count = 0
    for (let word = 1; word < set.length - 1; word++)
      count += countBits(this.cells[word] & set[word])
    return count
  }
}

/** Floods the board from all heads at once, with each tail leaving in its time. The other snakes count as one side. */
export class Territory {
  readonly mine: Claim
  readonly theirs: Claim
  /** The words that the last flood went through, which is what it cost. */
  work = 0
  private readonly arena: Arena
  private readonly open: Cells
  private readonly steps: number

  constructor(arena: Arena, steps: number) {
    this.mine = new Claim(arena)
    this.theirs = new Claim(arena)
    this.arena = arena
    this.open = arena.noCells()
    this.steps = steps
  }

  /** Cells that both sides reach together are the larger's: `lead` is by how much that is mine. */
  flood(scene: Scene, lead: number, isContested = true): void {
    const { arena, open, mine, theirs } = this
    const { words } = arena
    const { snakes, food } = scene
    const [my, their] = [mine.cells, theirs.cells]
    mine.clear()
    theirs.clear()
    for (let word = 1; word <= words; word++)
      open[word] = scene.open[word]
    add(my, snakes[0].head)
    for (let index = 1; index < snakes.length && isContested; index++) {
      if (snakes[index].isAlive)
        add(their, snakes[index].head)
    }

    const iYield = lead > 0 ? 0 : -1
    const theyYield = lead < 0 ? 0 : -1
    const round = arena.across.wraps ? arena.across.length - 1 : 1
    let iMove = -1
    let theyMove = -1
    let step = 1
    for (; step <= this.steps; step++) {
      this.joinEnds(my)
      this.joinEnds(their)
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
        const myReach = (myRow << 1 | myRow >>> 1 | myRow << round | myRow >>> round | myAbove | myBelow)
          & free & iMove
        const theirReach = (theirRow << 1 | theirRow >>> 1 | theirRow << round | theirRow >>> round
          | theirAbove | theirBelow) & free & theyMove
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
      if (myFood !== 0 && mine.foodDistance === FAR)
        mine.foodDistance = step
      if (theirFood !== 0 && theirs.foodDistance === FAR)
        theirs.foodDistance = step
      if (step <= NEAR_STEPS) {
        if (step === NEAR_STEPS) {
          mine.nearArea = mine.countIn(arena.floor)
          theirs.nearArea = theirs.countIn(arena.floor)
        }
      }
      const isOpening = this.moveTails(scene, step)
      // A snake can wait for a body to make way, but only for as many steps as it has cells.
      if (myGain === 0 && iMove !== 0 && step <= snakes[0].size && mine.countIn(arena.floor) <= step) {
        iMove = 0
        mine.trappedAt = step
      }
      if (theirGain === 0 && theyMove !== 0 && isOpening && theirs.countIn(arena.floor) <= step) {
        theyMove = 0
        theirs.trappedAt = step
      }
      if ((myGain | theirGain) === 0 && step >= NEAR_STEPS && (!isOpening || (iMove | theyMove) === 0))
        break
    }
    this.work = step * (words + 4)
    mine.freeArea = mine.countIn(scene.open)
    theirs.freeArea = theirs.countIn(scene.open)
    this.sum(mine, food)
    this.sum(theirs, food)
  }

  private sum(claim: Claim, food: Cells): void {
    claim.area = claim.countIn(this.arena.floor)
    claim.rimArea = claim.countIn(this.arena.rim)
    claim.food = claim.foodDistance === FAR ? 0 : claim.countIn(food)
  }

  /** Fills the spare words with the rows that lie beyond the first and the last. */
  private joinEnds(cells: Cells): void {
    const { words, fold, down } = this.arena
    if (fold > 0 || down.wraps) {
      cells[0] = cells[words] << fold
      cells[words + 1] = cells[1] >>> fold
    }
  }

  /** Opens the cells that the tails leave after a step. Returns `false` when no body is left. */
  private moveTails({ snakes }: Scene, step: number): boolean {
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
