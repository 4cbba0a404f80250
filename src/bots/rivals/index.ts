import { demandWhole } from '../../engine/checks.ts'
import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Direction } from '../../engine/types.ts'
import { checkLevel, type Level } from '../level.ts'
import type { Sight } from './arena.ts'
import { mix } from './bits.ts'
import { Situation } from './situation.ts'
import { Search } from './search.ts'
import { carefulWay, greedyWay, type Luck } from './simple.ts'
import { warmUp } from './warm-up.ts'

/** Given the match and its seat, returns the direction for the next tick. */
export type Rival = (match: Sight, seat: number) => Direction

/** What level 3 spends on a decision, and on one where little is at stake. */
const FULL_EFFORT = 1_400_000
const CALM_EFFORT = 250_000
/** Little is at stake before its first meal, or while no other head is within this many steps. */
const FIRST_SIZE = 3
const CALM_DISTANCE = 12

/** A computer player for matches. Its move depends on the position alone, so one can play any seat of any match. */
export function createRival(level: Level = 2): Rival {
  checkLevel(level)
  if (level === 3)
    warmUp()
  return (match, seat) => {
    demandWhole(seat, 'seat', 0, match.snakes.length - 1)
    const { died, heading } = match.snakes[seat]
    const way = died === null && match.status !== 'finished' ? wayFor(level, match, seat) : undefined
    return way === undefined ? heading : DIRECTIONS[way]
  }
}

function wayFor(level: Level, sight: Sight, seat: number): number | undefined {
  const situation = Situation.of(sight, seat)
  const heading = wayOf(sight.snakes[seat].heading)
  switch (level) {
    case 1: return greedyWay(situation, heading, luckOf(sight, seat))
    case 2: return carefulWay(situation, heading)
    case 3: return new Search(situation, effortFor(situation)).run()
  }
}

function effortFor({ arena, snakes: [me, nearest] }: Situation): number {
  const isCalm = me.size <= FIRST_SIZE || !nearest || arena.distance(me.head, nearest.head) > CALM_DISTANCE
  return isCalm ? CALM_EFFORT : FULL_EFFORT
}

function luckOf({ snakes, food }: Sight, seat: number): Luck {
  const { size, head } = snakes[seat]
  const ofMeal = (food[0] ?? []).reduce(mix, size)
  return { ofMeal, ofStep: head.reduce(mix, ofMeal) }
}
