import type { AnyMode, GameSetup, ModeName } from './setup.ts'
import { MODE_TABLE } from './table.ts'

export type Medal = 'none' | 'bronze' | 'silver' | 'gold' | 'trophy'

export const MEDAL_EMOJI = { none: '🐍', bronze: '🥉', silver: '🥈', gold: '🥇', trophy: '🏆' }

const MEDALS: readonly Medal[] = ['none', 'bronze', 'silver', 'gold', 'trophy']

export interface Award {
  medal: Medal
  /** The next medal up, and how many more points it takes. */
  next: { medal: Medal, points: number } | null
}

export function hasMedals(mode: AnyMode): mode is ModeName {
  return MODE_TABLE[mode].medals !== null
}

export function medalScores(mode: AnyMode): { medal: Medal, score: number }[] {
  return MODE_TABLE[mode].medals?.map((score, index) => ({ medal: MEDALS[index + 1], score })) ?? []
}

export function medalFor(mode: ModeName, score: number): Award {
  const steps = medalScores(mode)
  const next = steps.find(step => score < step.score)
  return {
    medal: steps.findLast(step => score >= step.score)?.medal ?? 'none',
    next: next ? { medal: next.medal, points: next.score - score } : null,
  }
}

/** Roughly the highest score on a board. A small board is full before the higher medals are reached. */
export function topScore({ options: { cols, rows, walls = [], digits, bonus } }: GameSetup): number {
  const meals = cols * rows - walls.length - 2
  if (digits)
    return meals + 9
  return 10 * meals + (bonus ? Math.floor(meals / 5) * (cols + rows) : 0)
}
