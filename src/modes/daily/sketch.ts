import { isOnBoard } from '../../engine/options.ts'
import type { Random } from '../../engine/random.ts'
import type { Cell } from '../../engine/types.ts'
import { Floor } from '../floor.ts'

/** The standard board, in 2x2 blocks. */
export const BLOCK_COLS = 14
export const BLOCK_ROWS = 9

/** `mirrors` reflects a block left to right and top to bottom; `half-turn` turns it about the centre. */
export type Symmetry = 'mirrors' | 'half-turn'

/** A maze in blocks, being drawn. Whatever is drawn is repeated by the symmetry. */
export class Sketch {
  readonly floor = new Floor(BLOCK_COLS, BLOCK_ROWS)
  symmetry: Symmetry = 'mirrors'

  constructor(private readonly random: Random) {}

  /** A whole number, with both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.random() * (max - min + 1))
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)]
  }

  /** Draws the blocks, except `gaps` and their symmetric copies. */
  draw(blocks: readonly Cell[], gaps: readonly Cell[] = []): void {
    const open = this.withImages(gaps)
    for (const [x, y] of this.withImages(blocks)) {
      if (this.floor.isOpen(x, y) && !open.some(gap => gap[0] === x && gap[1] === y))
        this.floor.build(x, y)
    }
  }

  /** Draws the blocks only if they are on the board and touch no wall, not even at a corner. */
  drawApart(blocks: readonly Cell[]): boolean {
    const isApart = blocks.every(([x, y]) => isOnBoard(x, y, this.floor) && this.isClearAround(x, y))
    if (isApart)
      this.draw(blocks)
    return isApart
  }

  private isClearAround(x: number, y: number): boolean {
    return rectangle(x - 1, y - 1, 3, 3).every(near => !isOnBoard(...near, this.floor) || this.floor.isOpen(...near))
  }

  private withImages(blocks: readonly Cell[]): Cell[] {
    return blocks.flatMap(([x, y]): Cell[] => {
      const farX = BLOCK_COLS - 1 - x
      const farY = BLOCK_ROWS - 1 - y
      return this.symmetry === 'mirrors' ? [[x, y], [farX, y], [x, farY], [farX, farY]] : [[x, y], [farX, farY]]
    })
  }
}

export function rectangle(left: number, top: number, cols: number, rows: number): Cell[] {
  const blocks: Cell[] = []
  for (let y = top; y < top + rows; y++) {
    for (let x = left; x < left + cols; x++)
      blocks.push([x, y])
  }
  return blocks
}
