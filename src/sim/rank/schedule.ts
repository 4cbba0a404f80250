// The schedule of `rank`. On each seed, every group of entrants plays one game for each rotation of its seats.
import type { Player } from '../../modes/setup.ts'

/** The number of ways to choose `size` of `count` things. */
function choose(count: number, size: number): number {
  return size === 0 ? 1 : choose(count - 1, size - 1) * count / size
}

export function countsPerSeed(entrants: number, groupSize: number) {
  const groups = choose(entrants, groupSize)
  return { groups, games: groups * groupSize, gamesEach: groups * groupSize * groupSize / entrants }
}

/** The group at `index` in the list of all groups. Of a, b and c, the groups of two are ab, ac and bc. */
function groupAt(entrants: readonly Player[], size: number, index: number): Player[] {
  if (size === 0)
    return []
  const [first, ...others] = entrants
  const groupsWithFirst = choose(others.length, size - 1)
  return index < groupsWithFirst
    ? [first, ...groupAt(others, size - 1, index)]
    : groupAt(others, size, index - groupsWithFirst)
}

/** One of the orders of some players. Consecutive values of `index` go through all of them, and then repeat. */
function orderAt(players: readonly Player[], index: number): Player[] {
  if (players.length === 0)
    return []
  const chosen = index % players.length
  return [players[chosen], ...orderAt(players.toSpliced(chosen, 1), Math.floor(index / players.length))]
}

/** Moves each player up by `steps` seats. */
export function rotate(players: readonly Player[], steps: number): Player[] {
  return players.map((_, seat) => players.at(seat - steps)!)
}

/** The players of a game, by seat. Games are numbered from 1. */
export function scheduledPlayers(entrants: readonly Player[], groupSize: number, number: number): Player[] {
  const { games } = countsPerSeed(entrants.length, groupSize)
  const [seedIndex, gameIndex] = [Math.floor((number - 1) / games), (number - 1) % games]
  const [first, ...others] = groupAt(entrants, groupSize, Math.floor(gameIndex / groupSize))
  // A rotation keeps everyone's neighbours, so each seed has another order.
  return rotate([first, ...orderAt(others, seedIndex)], gameIndex % groupSize)
}
