import type { GameRecord } from '../record.ts'
import type { StoredGame } from '../store.ts'
import { contestOf, forkId } from './names.ts'

/** What one file holds, under the ID in its name. A kill, a restore or a sync can leave several with one ID. */
export interface State extends StoredGame {
  file: string
  checksum: string
}

/** The latest state of a game, under the ID that the player sees. */
export interface LatestState extends StoredGame {
  /** That state, and then the earlier ones that gave way to it. */
  states: State[]
}

/**
 * A character for each tick, and then the ending, so that a later state's route begins with that of an earlier one.
 * A turn that shares its tick with the next is two characters more.
 */
function routeOf({ turns, ticks, cause }: GameRecord): string {
  const marked = turns.replace(/(\D)0/g, '+$1')
  const route = marked.replace(/\d+/g, count => '.'.repeat(Number(count) - 1))
  return route.padEnd(ticks + 2 * (marked.split('+').length - 1), '.') + (cause === null ? '' : '!')
}

/** Whether playing on from `earlier`, perhaps not at all, can give `later`. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return later.ticks >= earlier.ticks
    && later.options.seed === earlier.options.seed
    && contestOf(later) === contestOf(earlier)
    && routeOf(later).startsWith(routeOf(earlier))
}

export function descending(a: string, b: string): number {
  return Number(a < b) - Number(a > b)
}

/**
 * An earlier state gives way to a later one. Of states that went different ways, one keeps the ID and the others fork.
 * Sorting by route puts later states first, and keeps the order of two games however far either is played on.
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
