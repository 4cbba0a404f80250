import type { Store } from '../records/store.ts'

export interface Clock {
  /** Milliseconds on a clock that never jumps. */
  now: () => number
  date: () => Date
  /** Runs `task` once, and returns a function that cancels it. */
  after: (ms: number, task: () => void) => () => void
}

export interface BoardSize {
  cols: number
  rows: number
}

/** All that the game needs from the outside. The terminal, the window and the tests each bring their own. */
export interface Host {
  clock: Clock
  store: Store
  newSeed: () => string
  /** Whether a board, or the menus for `null`, can be shown whole. It is read reactively. */
  fits: (board: BoardSize | null) => boolean
  /** The looks that Home offers. */
  themes: readonly string[]
}

export const systemClock: Clock = {
  now: () => performance.now(),
  date: () => new Date(),
  after(ms, task) {
    const timer = setTimeout(task, ms)
    return () => clearTimeout(timer)
  },
}

/** No `0`, `o`, `1`, `l` or `i`: a seed gets read aloud and typed again. */
const SEED_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789'

export function randomSeed(): string {
  return Array.from({ length: 6 }, () => SEED_LETTERS[Math.floor(Math.random() * SEED_LETTERS.length)]).join('')
}
