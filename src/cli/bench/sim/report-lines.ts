// The lines that the reports of `sim` and `rank` have in common.
import { printable } from '../../../modes/index.ts'
import { isLevel } from '../../../modes/series.ts'
import { describeMisses, type ServerFigures } from '../../../sim/answers.ts'
import { labelOf } from '../../../sim/fault.ts'
import { isAlive, type Outcome } from '../../../sim/outcome.ts'
import type { RunSummary } from '../run-plan.ts'

const LABEL_WIDTH = 16
const ENDS = {
  full: 'won', goal: 'won', wall: 'hit a wall', body: 'bit itself', stall: 'stalled', quit: 'stopped',
  won: 'won', lost: 'lost', draw: 'a draw',
}

export const line = (label: string, text: string | number) => label.padEnd(LABEL_WIDTH) + text
export const perCent = (share: number) => `${(100 * share).toFixed(1)}%`

export function withError(mean: number | null, error: number | null, show = (figure: number) => figure.toFixed(1)) {
  return mean === null ? '-' : show(mean) + (error === null ? '' : ` +/- ${show(error)} (standard error)`)
}

/** Four times as many games halve the error. */
export function moreGamesLine(games: number): string {
  return `More games may tell them apart: try --games ${4 * games}.`
}

function latencyText({ latencyMs: { mean, max }, late }: ServerFigures): string {
  // We stop waiting for a late move, so its true time is unknown.
  return late > 0
    ? `at least ${mean.toFixed(1)} ms on average, and over ${max.toFixed(1)} for the slowest (${late} timed out)`
    : `${mean.toFixed(1)} ms on average, ${max.toFixed(1)} at most`
}

export function serverLines(server: ServerFigures): string[] {
  const answers = describeMisses(server)
  return ['', line('Server', server.name), line('Answers', answers), line('Latency', latencyText(server))]
}

export function missedGamesLines({ gamesWithMisses, games }: { gamesWithMisses: number, games: number }): string[] {
  const text = `${gamesWithMisses} of ${games} games had a late, failed or invalid move, and count in these figures.`
  return gamesWithMisses > 0 ? [text, ''] : []
}

/** Says whether the bot died on a move that its server missed, or else whether the game had missed moves at all. */
function missLines(row: Outcome): string[] {
  const { misses = [] } = row
  const [seat, lastTick] = 'seat' in row ? [row.seat, row.survived - 1] : [0, row.ticks - 1]
  const fatal = !isAlive(row) && misses.find(miss => miss.seat === seat && miss.tick === lastTick)
  if (fatal)
    return [`The cause was a missed move (${fatal.kind}) at tick ${lastTick}: the snake repeated its previous move.`]
  return misses.length > 0 ? [`Late, failed or invalid moves in that game: ${misses.length}.`] : []
}

function describeGame(row: Outcome): string {
  if ('score' in row)
    return `${ENDS[row.end]} after ${row.ticks} ticks, with score ${row.score}`
  const cause = row.deaths[row.seat]
  return `was ${ENDS[row.end]} after ${row.survived} ticks${cause ? ` (${cause})` : ''}, in seat ${row.seat}`
}

/** Tells how a game ended, and how to find it again. `subject` starts the first sentence. */
export function worstLines(subject: string, worst: Outcome & { command: string | null }): string[] {
  const id = worst.gameId ? [`Its game ID was ${worst.gameId}.`] : []
  const story = [`${subject} ${describeGame(worst)}.`, ...missLines(worst), ...id]
  return worst.command === null ? story : [...story.slice(0, -1), `${story.at(-1)} To watch it:`, `  ${worst.command}`]
}

/** A whole report. `title` says what was played. */
export function reportText(title: string, { seed, interrupted, error, sources }: RunSummary, body: string[]): string {
  const ending = interrupted ? ' (interrupted)' : error ? ' (ended by an error)' : ''
  const names = Object.entries(sources)
    .map(([name, source]) => `${name} is ${isLevel(source) ? labelOf(source) : source}`)
  return `${[`${title}, seed ${seed}${ending}`, ...names, '', ...body].map(printable).join('\n')}\n`
}
