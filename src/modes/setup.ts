import type { Cell, GameOptions, Start } from '../engine/types.ts'

export type ModeName = 'classic' | 'digits' | 'arcade' | 'maze' | 'daily'

export interface Maze {
  /** What the maze was asked for by: a built-in name, or a file's. */
  readonly name: string
  /** The name and the author that its text gives, if any, made safe to print. */
  readonly title?: string
  readonly author?: string
  /** Its edges are open. Some of its floor may be in reach only across them. */
  readonly wrap?: boolean
  readonly cols: number
  readonly rows: number
  readonly walls: readonly Cell[]
  readonly start: Start
}

/** One game, ready to play: `new SnakeGame(setup.options)`. */
export interface Setup {
  readonly mode: ModeName
  /** The maze's name, in maze mode. It may be a file's name, so it is the user's text. */
  readonly maze: string | null
  /** The date as YYYY-MM-DD, in daily mode. */
  readonly day: string | null
  readonly options: GameOptions & { cols: number, rows: number, seed: string, startSpeed: number }
}
