import type { GameOptions } from '../../engine/types.ts'
import { builtInMaze } from '../built-in-mazes.ts'
import { type Choice, SIZES, SPEEDS } from '../create-setup.ts'
import type { Seat } from '../setup.ts'

export interface StagePlan {
  /** Twelve columns at most. */
  name: string
  /** The one thing that it brings, in 38 columns at most. */
  news: string
  /** The ticks for three stars. */
  par: number
  /** A function, so that no maze is parsed before it is needed. */
  board: () => Omit<Choice, 'seed'>
  /** Options over those of the board's mode. A solo stage has a `goal`. */
  rules?: GameOptions
  /** In a duel, the goal is to outlive these. */
  rivals?: Seat[]
}

export const STAGES: readonly StagePlan[] = [
  {
    name: 'First bite', news: 'Steer to the food', par: 60, rules: { goal: 50 },
    board: () => ({ ...SIZES.small, speed: SPEEDS.slow }),
  },
  {
    name: 'Pillars', news: 'Walls kill', par: 250, rules: { goal: 120 },
    board: () => ({ mode: 'maze', maze: builtInMaze('pillars')! }),
  },
  { name: 'First duel', news: 'Outlive an easy rival', par: 300, rivals: ['1'], board: () => SIZES.small },
]
