import type { Arena } from './arena.ts'

const LINE_MASK = (1 << 15) - 1

/**
 * Which way to try first, since alpha-beta is quickest when that is the best. It keeps no values: two lines of play
 * hardly ever meet in one position, as a snake's body is the path that it took.
 */
export class Ordering {
  /** For each line of play, the bit of the way that was best at its end. */
  private readonly lastBest = new Uint8Array(LINE_MASK + 1)
  /** How well each way out of each cell has done, for the rival and for the others. */
  private readonly myMerits: Int32Array
  private readonly theirMerits: Int32Array

  constructor({ exits }: Arena) {
    this.myMerits = new Int32Array(exits.length)
    this.theirMerits = new Int32Array(exits.length)
  }

  /** `ways` has a bit for each that is still to be tried. */
  first(ways: number, line: number, cell: number, isMine: boolean): number {
    const known = this.lastBest[line & LINE_MASK] & ways
    if (known !== 0)
      return 31 - Math.clz32(known)
    const merits = isMine ? this.myMerits : this.theirMerits
    let best = 31 - Math.clz32(ways)
    for (let way = 0; way < 3; way++) {
      if ((ways >> way & 1) === 1 && merits[4 * cell + way] > merits[4 * cell + best])
        best = way
    }
    return best
  }

  praise(way: number, line: number, cell: number, isMine: boolean, depth: number): void {
    const merits = isMine ? this.myMerits : this.theirMerits
    merits[4 * cell + way] += depth
    this.lastBest[line & LINE_MASK] = 1 << way
  }
}
