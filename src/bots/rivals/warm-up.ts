import { DIRECTIONS } from '../../engine/directions.ts'
import { Match } from '../../engine/match/match.ts'
import { SearchState } from './search-state.ts'
import { Search } from './search.ts'

/** Small and full of food, so that snakes soon grow, starve, get trapped and die. */
const MATCHES = [
  { cols: 6, rows: 6, players: 3, minFood: 12, wrap: true },
  { cols: 11, rows: 11, players: 4, minFood: 40, hunger: true },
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
