import type { GameRecord } from '../record.ts'
import type { StoredGame } from '../store.ts'
import { contestOf, forkId } from './names.ts'

/** One saved state of a game, which is one file. A kill, an import or a sync can leave several with one ID. */
export interface State extends StoredGame {
  folder: string
  file: string
  checksum: string
}

/** The latest state of a game, under the ID that the player sees. */
export interface LatestState extends StoredGame {
  /** That state first, and then its earlier states that are still stored. */
  states: State[]
}

/**
 * Writes a game with one character for each tick, and `!` if it has ended: `3ul` over 6 ticks is `..ul..`. The route
 * of an earlier state is then a prefix of a later state's. Two turns on one tick take two more characters.
 */
function routeOf({ turns, ticks, cause }: GameRecord): string {
  const marked = turns.replace(/(\D)0/g, '+$1')
  const route = marked.replace(/\d+/g, count => '.'.repeat(Number(count) - 1))
  return route.padEnd(ticks + 2 * (marked.split('+').length - 1), '.') + (cause === null ? '' : '!')
}

/** Whether `later` is `earlier`, or is `earlier` played further. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  // The usual case. The route of a long round with eight snakes is slow to write out.
  const isSame = later.turns === earlier.turns && later.ticks === earlier.ticks && later.cause === earlier.cause
  return later.ticks >= earlier.ticks
    && later.options.seed === earlier.options.seed
    && contestOf(later) === contestOf(earlier)
    && (isSame || routeOf(later).startsWith(routeOf(earlier)))
}

export function descending(a: string, b: string): number {
  return Number(a < b) - Number(a > b)
}

/**
 * Groups the states of a family into games. A state that another one continues belongs to that one's game. Of states
 * that were played differently, one keeps the ID and the others get fork IDs. Sorting by route puts later states first,
 * and keeps each game's ID the same when any of them is played further.
 */
export function gamesAmong(family: State[]): LatestState[] {
  const games: LatestState[] = []
  family.sort((a, b) => descending(routeOf(a.record), routeOf(b.record)) || descending(a.file, b.file))
  for (const state of family) {
    const { id, record } = state
    const fork = forkId(id, state.checksum)
    const later = games.find(game => [id, fork].includes(game.states[0].id) && continues(game.record, record))
    if (later)
      later.states.push(state)
    else
      games.push({ id: games.some(game => game.id === id) ? fork : id, record, states: [state] })
  }
  return games
}
