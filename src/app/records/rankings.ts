// Groups and ranks stored games, and names what they have in common.
import { speedNameOf } from '../../modes/boards.ts'
import { hasOptionalWrap } from '../../modes/index.ts'
import { groupBy } from '../../records/groups.ts'
import { counts, meritOf, starsOf } from '../../records/record.ts'
import type { Summary } from '../../records/store.ts'
import { steeredSeatsOf } from '../round/seats.ts'

/** Whether a game can be a best: a stage that was cleared, or a finished solo game with a score. */
function isRanked(game: Summary): boolean {
  return counts(game) && (game.stage ? starsOf(game) > 0 : game.cause !== null && !game.match && game.score > 0)
}

/** Groups games by their rules, best first. In a tie, the earlier game wins. `games` must be newest first. */
export function rankings(games: readonly Summary[], keyOf = (game: Summary) => game.contest): Summary[][] {
  const groups = [...groupBy(games.filter(isRanked), keyOf).values()]
  return groups.map(group => group.reverse().sort((a, b) => meritOf(b) - meritOf(a)))
}

/** A key that all games in one maze share. A maze's contest ends in a checksum of its walls and start. */
export function drawingOf({ cols, rows, contest }: Summary): string {
  return `${cols}x${rows} ${contest.split('-').at(-1)}`
}

export function boardOf({ maze, day, stage, cols, rows }: Summary): string {
  return stage ? `stage ${stage.number}` : maze ?? day ?? `${cols}x${rows}`
}

/** Such as `classic 28x18, fast, open`. The normal speed and solid edges are not mentioned. */
export function rulesOf(game: Summary): string {
  const speed = speedNameOf(game.startSpeed) ?? `speed ${game.startSpeed}`
  const edges = hasOptionalWrap(game.mode, game.wrap) ? ', open' : ''
  return `${game.mode} ${boardOf(game)}${speed === 'normal' ? '' : `, ${speed}`}${edges}`
}

export function isOnSharedKeyboard({ match }: Summary): boolean {
  return match !== undefined && steeredSeatsOf(match).length > 1
}

/** Whether this is a spectator's copy of a live round. It is neither a win nor a loss. */
export function isWatched({ match }: Summary): boolean {
  return match?.live?.seat === null
}
