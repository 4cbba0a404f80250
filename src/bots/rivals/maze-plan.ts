import type { SearchState } from './search-state.ts'

/** After the opening, level 3 roams for the last `ROAMING_TICKS` of every `CYCLE_TICKS`. */
const OPENING_TICKS = 300
const CYCLE_TICKS = 150
const ROAMING_TICKS = 50
/** It eats until it is 2 cells longer than its opponent or covers an eighth of the floor, but at least to 14 cells. */
const WANTED_LEAD = 2
const MOST_OF_FLOOR = 1 / 8
const LEAST_SIZE = 14
/** In a very long match it may grow by one cell for this many ticks, to attack an opponent that only circles. */
const TICKS_PER_CELL = 60

/** What level 3 aims for on a board with walls. */
export interface MazePlan {
  /** It avoids food. In a maze, most matches are lost by a long snake that runs out of room. */
  readonly isLongEnough: boolean
  /** It moves away from its opponents. By always guarding a corridor or a food, it could hold them there for ever. */
  readonly isRoaming: boolean
}

export function mazePlanFor({ arena, rules, ticks, foe, snakes: [me] }: SearchState): MazePlan {
  const mostSize = Math.max(MOST_OF_FLOOR * arena.floorSize, ticks / TICKS_PER_CELL)
  const wantedSize = Math.min((foe?.size ?? Infinity) + WANTED_LEAD, mostSize)
  return {
    isLongEnough: !rules.hunger && me.size >= Math.max(LEAST_SIZE, wantedSize),
    // Hunger ends a stand-off by itself, and a roaming snake could starve.
    isRoaming: !rules.hunger && ticks > OPENING_TICKS && ticks % CYCLE_TICKS >= CYCLE_TICKS - ROAMING_TICKS,
  }
}
