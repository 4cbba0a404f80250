import type { AnyMode, GameSetup, ModeName } from './setup.ts'

export type Medal = 'none' | 'bronze' | 'silver' | 'gold' | 'trophy'

export const MEDAL_EMOJI = { none: '😂', bronze: '🥉', silver: '🥈', gold: '🥇', trophy: '🏆' }

const MEDALS: readonly Medal[] = ['none', 'bronze', 'silver', 'gold', 'trophy']

/** The least score for bronze, silver, gold and the trophy. docs/modes.md says how they are measured. */
const THRESHOLDS: Record<ModeName, readonly number[]> = {
  classic: [10, 200, 500, 800],
  digits: [1, 80, 150, 200],
  arcade: [10, 350, 950, 1500],
  maze: [10, 170, 420, 650],
  daily: [10, 180, 430, 700],
}

export interface Award {
  medal: Medal
  /** The next medal up, and how many more points it takes. */
  next: { medal: Medal, points: number } | null
}

export function hasMedals(mode: AnyMode): mode is ModeName {
  return mode in THRESHOLDS
}

export function medalScores(mode: ModeName): { medal: Medal, score: number }[] {
  return THRESHOLDS[mode].map((score, index) => ({ medal: MEDALS[index + 1], score }))
}

export function medalFor(mode: ModeName, score: number): Award {
  const thresholds = THRESHOLDS[mode]
  const reached = thresholds.filter(threshold => score >= threshold).length
  const next = { medal: MEDALS[reached + 1], points: thresholds[reached] - score }
  return { medal: MEDALS[reached], next: reached < thresholds.length ? next : null }
}

/** About the most that a board can give: a small one fills before the higher medals. */
export function topScore({ options: { cols, rows, walls = [], digits, bonus } }: GameSetup): number {
  const meals = cols * rows - walls.length - 2
  if (digits)
    return meals + 9
  return 10 * meals + (bonus ? Math.floor(meals / 5) * (cols + rows) : 0)
}
