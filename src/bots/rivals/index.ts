import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Direction } from '../../engine/types.ts'
import type { Level } from '../types.ts'
import type { Sight } from './arena.ts'
import { Scene } from './scene.ts'
import { Search } from './search.ts'
import { carefulWay, greedyWay } from './simple.ts'

/** Given the match and its seat, returns the direction for the next tick. */
export type Rival = (match: Sight, seat: number) => Direction

const EFFORT = 1_500_000

/** A computer player for matches. It keeps no memory, so one can play any seat of any match. */
export function createRival(level: Level = 2): Rival {
  if (level !== 1 && level !== 2 && level !== 3)
    throw new RangeError(`level must be 1, 2 or 3, not ${typeof level === 'string' ? `'${level}'` : String(level)}`)
  return (match, seat) => {
    const snake = match.snakes[seat]
    if (snake === undefined)
      throw new RangeError(`seat must be a whole number from 0 to ${match.snakes.length - 1}`)
    if (snake.died !== null || match.status === 'finished')
      return snake.heading
    const scene = Scene.of(match, seat)
    const heading = wayOf(snake.heading)
    if (level === 1)
      return DIRECTIONS[greedyWay(scene, heading, luckOf(match, seat))]
    return DIRECTIONS[level === 2 ? carefulWay(scene, heading) : new Search(scene, EFFORT).run()] ?? snake.heading
  }
}

/** Dice that need no seed: a hash of what is on the screen. */
function luckOf({ ticks, snakes, food }: Sight, seat: number): number {
  const seen = [ticks, ...snakes[seat].head, ...food[0] ?? []]
  return seen.reduce((hash, number) => Math.imul(hash ^ hash >>> 15 ^ number, 0x2C1B3C6D), 1) >>> 12
}
