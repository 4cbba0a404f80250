import { SearchState } from '../../src/bots/rivals/search-state.ts'
import { Search } from '../../src/bots/rivals/search.ts'
import { DIRECTIONS } from '../../src/engine/directions.ts'

/** Level 3 at a small part of its effort, so that whole matches are quick. */
export function hasty(match, seat) {
  return DIRECTIONS[new Search(SearchState.of(match, seat), 12_000).run() ?? 0]
}
