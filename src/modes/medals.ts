import type { ModeName } from './setup.ts'

export type Medal = 'none' | 'bronze' | 'silver' | 'gold' | 'trophy'

export const MEDAL_EMOJI: Record<Medal, string> = { none: '😂', bronze: '🥉', silver: '🥈', gold: '🥇', trophy: '🏆' }

const MEDALS: readonly Medal[] = ['none', 'bronze', 'silver', 'gold', 'trophy']

/** The least score for bronze, silver, gold and the trophy. docs/modes.md says how they are measured. */
const THRESHOLDS: Record<ModeName, readonly number[]> = {
  classic: [10, 200, 500, 800],
  digits: [1, 80, 150, 200],
  arcade: [10, 350, 950, 1500],
  maze: [10, 170, 420, 650],
  daily: [10, 180, 430, 700],
}

export interface Standing {
  medal: Medal
  /** The next medal up, and how many more points it takes. */
  next: { medal: Medal, points: number } | null
}

export function medalFor(mode: ModeName, score: number): Standing {
  const thresholds = THRESHOLDS[mode]
  const reached = thresholds.filter(threshold => score >= threshold).length
  const next = reached < thresholds.length ? { medal: MEDALS[reached + 1], points: thresholds[reached] - score } : null
  return { medal: MEDALS[reached], next }
}

/** The daily's result, to paste to a friend. */
export function shareLine(day: string, score: number, withEmoji = true): string {
  const { medal } = medalFor('daily', score)
  return `temir-sg daily ${day}: ${score} points, ${medal === 'none' ? 'no medal' : medal}${withEmoji ? ` ${MEDAL_EMOJI[medal]}` : ''}`
}
