import type { Arena } from './arena.ts'

/**
 * Chooses which move to try first, because alpha-beta is fastest when it tries the best move first. This is not a
 * transposition table: a snake's body is the path that it took, so different moves hardly ever give the same position.
 */
export class MoveOrder {
  /** By the hash of a sequence of moves: the bit of the best next move that was found after it. */
  private readonly lastBest: Uint8Array
  private readonly lineMask: number
  /** The history heuristic: a score for each move from each cell, for the bot and for its opponents. */
  private readonly myScores: Int32Array
  private readonly theirScores: Int32Array

  /** `lines` is how many sequences of moves it has room for. It must be a power of two. */
  constructor({ exits }: Arena, lines: number) {
    this.lastBest = new Uint8Array(lines)
    this.lineMask = lines - 1
    this.myScores = new Int32Array(exits.length)
    this.theirScores = new Int32Array(exits.length)
  }

  /** Picks one of `ways`, which is a bit mask of the moves that have not been tried yet. */
  first(ways: number, line: number, cell: number, isMine: boolean): number {
    const known = this.lastBest[line & this.lineMask] & ways
    if (known !== 0)
      return 31 - Math.clz32(known)
    const scores = isMine ? this.myScores : this.theirScores
    let best = 31 - Math.clz32(ways)
    for (let way = 0; way < 3; way++) {
      if ((ways >> way & 1) === 1 && scores[4 * cell + way] > scores[4 * cell + best])
        best = way
    }
    return best
  }

  recordBest(way: number, line: number, cell: number, isMine: boolean, depth: number): void {
    const scores = isMine ? this.myScores : this.theirScores
    scores[4 * cell + way] += depth
    this.lastBest[line & this.lineMask] = 1 << way
  }
}
