// Small phrases that several screens share.
import type { GameOptions } from '../engine/types.ts'
import type { Medal } from '../modes/index.ts'

export interface Remark {
  text: string
  /** A shorter wording, for a narrow screen. */
  brief: string
}

export function remark(text: string, brief = text): Remark {
  return { text, brief }
}

/** Such as `1 game` or `3 games`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function medalName(medal: Medal): string {
  return medal === 'none' ? 'no medal' : medal
}

export function starsText(stars: number): string {
  return '★'.repeat(stars).padEnd(3, '☆')
}

/** A stage's goal, such as `6 meals`, or `4/6 meals` if a score is given. A stage with rivals has no `goal` option. */
export function goalOf({ goal, digits, bonus }: Omit<GameOptions, 'walls'>, score?: number): string {
  if (!goal)
    return 'be the last alive'
  const [unit, points] = digits || bonus ? ['points', 1] : ['meals', 10]
  return `${score === undefined ? '' : `${score / points}/`}${goal / points} ${unit}`
}
