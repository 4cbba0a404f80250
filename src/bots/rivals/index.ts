import { demandWhole } from '../../engine/checks.ts'
import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Direction } from '../../engine/types.ts'
import { checkLevel, type RivalLevel } from '../level.ts'
import type { MatchView } from './arena.ts'
import { mix } from './bits.ts'
import { distancesTo } from './distances.ts'
import { SearchState } from './search-state.ts'
import { Search } from './search.ts'
import { carefulWay, greedyWay, type Luck } from './simple.ts'
import { warmUp } from './warm-up.ts'
import { isBattlesnake } from './weights.ts'

/** Given the match and its seat, returns the direction for the next tick. */
export type Rival = (match: MatchView, seat: number) => Direction

/** The work that level 3 may do for one move. `Search` defines the unit. */
const FULL_EFFORT = 1_400_000
/** On a board that wraps, a unit of effort takes longer. */
const WRAPPED_EFFORT = 1_100_000
const CALM_EFFORT = 250_000
/** A position is calm before the snake has grown, and while every other head is more than 12 steps away. */
const START_SIZE = 3
const CALM_DISTANCE = 12
/** Level 4 does this many times the work of level 3. A unit of effort takes the least time in a Battlesnake duel. */
const EXPERT_DUEL_FACTOR = 20
const EXPERT_FACTOR = 14
/** A deeper search has more best moves to remember. */
const EXPERT_LINES = 2 ** 19

/** Creates a bot for matches. It keeps no state between moves, so one bot can play any seat of any match. */
export function createRival(level: RivalLevel = 2): Rival {
  checkLevel(level, [1, 2, 3, 4])
  if (level >= 3)
    warmUp()
  return (match, seat) => {
    demandWhole(seat, 'seat', 0, match.snakes.length - 1)
    const { died, heading } = match.snakes[seat]
    const way = died === null && match.status !== 'finished' ? wayFor(level, match, seat) : undefined
    return way === undefined ? heading : DIRECTIONS[way]
  }
}

function wayFor(level: RivalLevel, view: MatchView, seat: number): number | undefined {
  const state = SearchState.of(view, seat)
  const heading = wayOf(view.snakes[seat].heading)
  switch (level) {
    case 1: return greedyWay(state, heading, luckOf(view, seat))
    case 2: return carefulWay(state, heading)
    case 3: return new Search(state, effortFor(state)).run()
    case 4: return new Search(state, expertEffortFor(state), EXPERT_LINES).run()
  }
}

function effortFor({ arena, snakes: [me, nearest] }: SearchState): number {
  if (me.size <= START_SIZE || !nearest)
    return CALM_EFFORT
  const steps = distancesTo(arena, [me.head])[nearest.head] - 1
  if (steps < 0 || steps > CALM_DISTANCE)
    return CALM_EFFORT
  return arena.across.wraps ? WRAPPED_EFFORT : FULL_EFFORT
}

function expertEffortFor(state: SearchState): number {
  return effortFor(state) * (isBattlesnake(state) && state.others === 1 ? EXPERT_DUEL_FACTOR : EXPERT_FACTOR)
}

/** Hashes the position, so that level 1 makes mistakes that look random and can still be repeated. */
function luckOf({ snakes, food }: MatchView, seat: number): Luck {
  const { size, head } = snakes[seat]
  const ofMeal = (food[0] ?? []).reduce(mix, size)
  return { ofMeal, ofStep: head.reduce(mix, ofMeal) }
}
