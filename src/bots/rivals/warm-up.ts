import { DIRECTIONS } from '../../engine/directions.ts'
import { Match } from '../../engine/match/match.ts'
import type { MatchOptions } from '../../engine/match/types.ts'
import { SearchState } from './search-state.ts'
import { Search } from './search.ts'

/** Small and full of food, so that snakes soon grow, starve, get trapped and die. */
const MATCHES: MatchOptions[] = [
  { cols: 6, rows: 6, players: 3, minFood: 12, wrap: true },
  { cols: 11, rows: 11, players: 4, minFood: 40, hunger: true },
  { cols: 7, rows: 7, minFood: 12, walls: [[3, 3]], hazardDamage: 30, shrinkEvery: 3 },
  { cols: 6, rows: 6, alwaysGrow: true },
]
const EFFORT = 8000
const TICKS = 25

let isWarm = false

/** Runs every branch of the search once, so that the JIT compiles it. Before that, it is several times slower. */
export function warmUp(): void {
  if (isWarm)
    return
  isWarm = true
  for (const options of MATCHES) {
    const match = new Match(options)
    while (match.status !== 'finished' && match.ticks < TICKS) {
      const wayOf = (seat: number) => new Search(SearchState.of(match, seat), EFFORT).run()
      match.tick(match.snakes.map(({ died }, seat) => died === null ? DIRECTIONS[wayOf(seat) ?? 0] : null))
    }
  }
}
