import type { GameOptions } from '../../engine/types.ts'
import { builtInMaze } from '../built-in-mazes.ts'
import { type Choice, SIZES } from '../create-setup.ts'
import { parseMaze } from '../parse-maze.ts'
import type { Seat } from '../setup.ts'
import { STAGE_MAZES } from './mazes.ts'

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

type Board = StagePlan['board']

function small(speed: number, choice?: Partial<Choice>): Board {
  return () => ({ ...SIZES.small, speed, ...choice })
}

function builtIn(name: string, speed: number, choice?: Partial<Choice>): Board {
  return () => ({ mode: 'maze', maze: builtInMaze(name)!, speed, ...choice })
}

function drawn(name: keyof typeof STAGE_MAZES, speed: number): Board {
  return () => ({ mode: 'maze', maze: parseMaze(STAGE_MAZES[name], name), speed })
}

export const STAGES: readonly StagePlan[] = [
  {
    name: 'First bite', news: 'Steer to the food',
    board: small(4), rules: { goal: 60 }, par: 60,
  },
  {
    name: 'Wraparound', news: 'Each edge leads to the other side',
    board: small(5, { wrap: true }), rules: { goal: 100 }, par: 70,
  },
  {
    name: 'Stones', news: 'Walls end a game, as the edge does',
    board: drawn('stones', 5), rules: { goal: 100 }, par: 100,
  },
  {
    name: 'Digits', news: 'Eat a digit, and grow by that much',
    board: small(5, { mode: 'digits' }), rules: { goal: 40 }, par: 80,
  },
  {
    name: 'First duel', news: 'Outlive an easy rival',
    board: small(5), rivals: ['1'], par: 150,
  },
  {
    name: 'Bonus', news: 'Every fifth meal brings a bonus',
    board: small(6, { mode: 'arcade' }), rules: { goal: 180 }, par: 100,
  },
  {
    name: 'Pillars', news: 'The full-size board',
    board: builtIn('pillars', 6), rules: { goal: 120 }, par: 200,
  },
  {
    name: 'Tunnels', news: 'Gaps in the border are tunnels',
    board: drawn('tunnels', 6), rules: { goal: 140 }, par: 120,
  },
  {
    name: 'Quarters', news: 'Only the edges join these rooms',
    board: drawn('quarters', 6), rules: { goal: 120 }, par: 200,
  },
  {
    name: 'Compass', news: 'More speed',
    board: builtIn('compass', 9), rules: { goal: 140 }, par: 220,
  },
  {
    name: 'Rooms', news: 'Narrow doors',
    board: builtIn('rooms', 7), rules: { goal: 140 }, par: 280,
  },
  {
    name: 'Crowd', news: 'Three easy rivals at once',
    board: builtIn('corners', 7), rivals: ['1', '1', '1'], par: 200,
  },
  {
    name: 'Gem', news: 'Chase the bonus between walls',
    board: builtIn('gem', 8), rules: { goal: 220, bonus: true }, par: 250,
  },
  {
    name: 'Lanes', news: 'A long snake in long lanes',
    board: builtIn('lanes', 8), rules: { goal: 70, digits: true }, par: 280,
  },
  {
    name: 'Stairs', news: 'Slanting walls, and no border',
    board: drawn('stairs', 9), rules: { goal: 160 }, par: 250,
  },
  {
    name: 'Fortress', news: 'A keep within a wall',
    board: builtIn('fortress', 9), rules: { goal: 160 }, par: 350,
  },
  {
    name: 'Alleys', news: 'Corridors one cell wide',
    board: drawn('alleys', 8), rules: { goal: 160 }, par: 300,
  },
  {
    name: 'Rematch', news: 'A rival that keeps out of traps',
    board: small(7), rivals: ['2'], par: 250,
  },
  {
    name: 'Spiral', news: 'One long way in, and one way out',
    board: builtIn('spiral', 10), rules: { goal: 140 }, par: 500,
  },
  {
    name: 'Last stand', news: 'Two normal rivals at once',
    board: small(7, { cols: 18, rows: 12 }), rivals: ['2', '2'], par: 300,
  },
]
