import type { GameOptions } from '../../engine/types.ts'
import { type BoardChoice, SIZES } from '../boards.ts'
import { builtInMaze } from '../built-in-mazes.ts'
import { parseMaze } from '../parse-maze.ts'
import type { Player } from '../setup.ts'
import { STAGE_MAZES } from './mazes.ts'

export interface StagePlan {
  /** Twelve columns at most. */
  name: string
  /** What is new in this stage, in 38 columns at most. */
  news: string
  /** The ticks for three stars. */
  par: number
  /** A function, so that no maze is parsed before it is needed. */
  board: () => Omit<BoardChoice, 'seed'>
  /** Engine options to add to the board's. A solo stage has a `goal`. */
  rules?: GameOptions
  /** The rivals of a duel. The goal is to outlive them. */
  rivals?: Player[]
}

type StageBoard = StagePlan['board']

/** On the small board, the usual start leaves a beginner too little room. */
const FAR_RIGHT = { x: 14, y: 4, heading: 'left' } as const

function empty(speed: number, choice?: Partial<BoardChoice>): StageBoard {
  return () => ({ ...SIZES.small, speed, ...choice })
}

function builtIn(name: string, speed: number): StageBoard {
  return () => ({ maze: builtInMaze(name)!, speed })
}

function drawn(name: keyof typeof STAGE_MAZES, speed: number): StageBoard {
  return () => ({ maze: parseMaze(STAGE_MAZES[name], name), speed })
}

/** From gentle to hard. `npm run bench -- campaign` measures that order and each par. */
export const STAGES: readonly StagePlan[] = [
  {
    name: 'First bite', news: 'Steer to the food',
    board: empty(4), rules: { goal: 60, start: FAR_RIGHT }, par: 95,
  },
  {
    name: 'Wraparound', news: 'Each edge leads to the other side',
    board: empty(4, { wrap: true }), rules: { goal: 120, start: FAR_RIGHT }, par: 90,
  },
  {
    name: 'Bonus', news: 'Every fifth meal brings a bonus',
    board: empty(5, { wrap: true }), rules: { bonus: true, goal: 200, start: FAR_RIGHT }, par: 165,
  },
  {
    name: 'Stones', news: 'Walls kill, as a solid edge does',
    board: drawn('stones', 5), rules: { goal: 110 }, par: 105,
  },
  {
    name: 'Digits', news: 'Eat a digit, and grow by that much',
    board: empty(5), rules: { goal: 40, digits: true, start: FAR_RIGHT }, par: 125,
  },
  {
    name: 'Pillars', news: 'The full-size board',
    board: builtIn('pillars', 6), rules: { goal: 100 }, par: 165,
  },
  {
    name: 'Quarters', news: 'Only the edges join these rooms',
    board: drawn('quarters', 6), rules: { goal: 160 }, par: 270,
  },
  {
    name: 'Tunnels', news: 'Gaps in the border are tunnels',
    board: drawn('tunnels', 5), rules: { goal: 170 }, par: 115,
  },
  {
    name: 'First duel', news: 'Outlive an easy rival',
    board: empty(5, { rows: 12 }), rivals: ['1'], par: 160,
  },
  {
    name: 'Rooms', news: 'Narrow doors',
    board: builtIn('rooms', 6), rules: { goal: 140 }, par: 255,
  },
  {
    name: 'Compass', news: 'More speed',
    board: builtIn('compass', 8), rules: { goal: 130 }, par: 320,
  },
  {
    name: 'Crowd', news: 'Three easy rivals at once',
    board: builtIn('corners', 7), rivals: ['1', '1', '1'], par: 200,
  },
  {
    name: 'Gem', news: 'Chase the bonus between walls',
    board: builtIn('gem', 6), rules: { goal: 200, bonus: true }, par: 350,
  },
  {
    name: 'Lanes', news: 'A long snake in long lanes',
    board: builtIn('lanes', 8), rules: { goal: 55, digits: true }, par: 455,
  },
  {
    name: 'Stairs', news: 'Slanting walls, and no border',
    board: drawn('stairs', 7), rules: { goal: 130 }, par: 220,
  },
  {
    name: 'Fortress', news: 'A keep within a wall',
    board: builtIn('fortress', 8), rules: { goal: 140 }, par: 275,
  },
  {
    name: 'Alleys', news: 'Corridors one cell wide',
    board: drawn('alleys', 7), rules: { goal: 150 }, par: 305,
  },
  {
    name: 'Rematch', news: 'A rival that keeps out of traps',
    board: empty(6), rivals: ['2'], par: 190,
  },
  {
    name: 'Spiral', news: 'One long way in, and one way out',
    board: builtIn('spiral', 9), rules: { goal: 160 }, par: 535,
  },
  {
    name: 'Last stand', news: 'Two normal rivals at once',
    board: empty(7, { rows: 12 }), rivals: ['2', '2'], par: 285,
  },
]
