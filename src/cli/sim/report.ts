import { printable } from '../../modes/index.ts'
import { describeMisses, type ServerFigures } from '../../sim/answers.ts'
import type { Outcome } from '../../sim/outcome.ts'
import type { Bin } from '../../sim/statistics.ts'
import type { Difference } from '../../sim/tally.ts'
import type { BotReport } from './account.ts'

type SoloReport = Extract<BotReport, { histogram: unknown }>
type MatchReport = Exclude<BotReport, SoloReport>

const BAR_WIDTH = 30
const LABEL_WIDTH = 16
const ENDS = {
  full: 'won', goal: 'won', wall: 'hit a wall', body: 'bit itself', stall: 'stalled', quit: 'stopped',
  won: 'won', lost: 'lost', draw: 'a draw',
}

export type Report = BotReport & {
  mode: string
  stage?: number
  cols: number
  rows: number
  seed: string
  rivals?: string[]
  /** The level, file or URL of each bot that has a name. */
  sources: Record<string, string>
  ticksPerSecond: number
  interrupted: boolean
  /** The message of the error that ended the run early. */
  error: string | null
  /** With a second bot. */
  second?: BotReport
  difference?: ReturnType<Difference['figures']>
}

const line = (label: string, text: string | number) => label.padEnd(LABEL_WIDTH) + text
const perCent = (share: number) => `${(100 * share).toFixed(1)}%`

function withError(mean: number | null, error: number | null, show = (figure: number) => figure.toFixed(1)): string {
  return mean === null ? '-' : show(mean) + (error === null ? '' : ` +/- ${show(error)} (standard error)`)
}

function deathsText(byCause: Record<string, number>): string {
  const causes = Object.entries(byCause)
  return `${causes.reduce((sum, [, count]) => sum + count, 0)} (${causes.map(cause => cause.join(' ')).join(', ')})`
}

function soloLines(report: SoloReport): string[] {
  return [
    line('Wins', report.wins),
    line('Deaths', deathsText(report.deathsByCause)),
    line('Stalls', report.stalls),
    line('Mean ticks', withError(report.meanTicks, report.meanTicksError)),
    line('Mean score', withError(report.meanScore, report.meanScoreError)),
  ]
}

function matchLines(report: MatchReport): string[] {
  function share(name: keyof MatchReport['intervals']): string {
    const [count, interval] = [report[name], report.intervals[name].map(perCent).join(' to ')]
    return report.games === 0 ? '0' : `${count} (${perCent(count / report.games)}; 95% interval ${interval})`
  }
  return [
    line('Wins', share('wins')),
    line('Draws', share('draws')),
    line('Losses', share('losses')),
    line('Stalls', report.stalls),
    line('Deaths', deathsText(report.deathsByCause)),
    line('Rivals\' deaths', deathsText(report.rivalDeathsByCause)),
    line('Mean ticks', withError(report.meanTicks, report.meanTicksError)),
  ]
}

function latencyText({ latencyMs: { mean, max }, late }: ServerFigures): string {
  // We stop waiting for a late move, so its true time is unknown.
  return late > 0
    ? `at least ${mean.toFixed(1)} ms on average, and over ${max.toFixed(1)} for the slowest (${late} timed out)`
    : `${mean.toFixed(1)} ms on average, ${max.toFixed(1)} at most`
}

function serverLines(server: ServerFigures): string[] {
  const answers = describeMisses(server)
  return ['', line('Server', server.name), line('Answers', answers), line('Latency', latencyText(server))]
}

function missedGamesLines({ gamesWithMisses, games }: BotReport): string[] {
  const text = `${gamesWithMisses} of ${games} games had a late, failed or invalid move, and count in these figures.`
  return gamesWithMisses > 0 ? [text, ''] : []
}

/** Says whether the bot died on a move that its server missed, or else whether the game had missed moves at all. */
function missLines(row: Outcome): string[] {
  const { misses = [] } = row
  const [seat, lastTick] = 'seat' in row ? [row.seat, row.survived - 1] : [0, row.ticks - 1]
  const hasDied = 'seat' in row ? row.deaths[seat] !== null : row.end === 'wall' || row.end === 'body'
  const fatal = hasDied && misses.find(miss => miss.seat === seat && miss.tick === lastTick)
  if (fatal)
    return [`The cause was a missed move (${fatal.kind}) at tick ${lastTick}: the snake repeated its previous move.`]
  return misses.length > 0 ? [`Late, failed or invalid moves in that game: ${misses.length}.`] : []
}

function histogramLines({ of, bins }: SoloReport['histogram']): string[] {
  const digits = String(bins.at(-1)!.to).length
  const tallest = Math.max(...bins.map(bin => bin.games))
  const bar = (games: number) => '#'.repeat(Math.ceil(BAR_WIDTH * games / tallest))
  const range = ({ from, to }: Bin) => `${String(from).padStart(digits)} to ${String(to).padStart(digits)}`
  return ['', `Games by ${of}`, ...bins.map(bin => `  ${range(bin)} | ${bar(bin.games)} ${bin.games}`)]
}

function describeGame(row: Outcome): string {
  if ('score' in row)
    return `${ENDS[row.end]} after ${row.ticks} ticks, with score ${row.score}`
  const cause = row.deaths[row.seat]
  return `was ${ENDS[row.end]} after ${row.survived} ticks${cause ? ` (${cause})` : ''}, in seat ${row.seat + 1}`
}

function botLines(report: BotReport, speed: string[] = []): string[] {
  const { worst, servers } = report
  const figures = 'draws' in report ? matchLines(report) : soloLines(report)
  const lines = [...missedGamesLines(report), ...figures, ...speed, ...servers.flatMap(serverLines)]
  if (worst === null)
    return lines
  const story = [`The worst game ${describeGame(worst)}.`, ...missLines(worst)]
  const showing = worst.command === null
    ? story
    : [...story.slice(0, -1), `${story.at(-1)} To watch it:`, `  ${worst.command}`]
  return [...lines, ...'histogram' in report ? histogramLines(report.histogram) : [], '', ...showing]
}

function comparisonLines(first: Report, second: BotReport, speed: string): string[] {
  const { score, ticks, winRate } = first.difference!
  return [
    first.bot, ...botLines(first), '', second.bot, ...botLines(second), '',
    `The difference, seed by seed: ${first.bot} minus ${second.bot}`,
    line('Win rate', withError(winRate.mean, winRate.error, perCent)),
    line('Mean ticks', withError(ticks.mean, ticks.error)),
    line('Mean score', withError(score.mean, score.error)),
    '',
    speed,
  ]
}

function titleOf({ games, mode, stage, cols, rows, bot, second, rivals, seed, interrupted, error }: Report): string {
  const what = `${games} ${games === 1 ? 'game' : 'games'} of ${stage ? `stage ${stage}` : mode} on ${cols}x${rows}`
  const who = bot + (second ? ` and ${second.bot}` : '') + (rivals ? ` against ${rivals.join(' and ')}` : '')
  return `${what}, ${who}, seed ${seed}${interrupted ? ' (interrupted)' : error ? ' (ended by an error)' : ''}`
}

export function describeReport(report: Report): string {
  const speed = line('Ticks a second', report.ticksPerSecond)
  const lines = report.second ? comparisonLines(report, report.second, speed) : botLines(report, [speed])
  const sources = Object.entries(report.sources).map(([name, source]) => `${name} is ${source}`)
  return `${[titleOf(report), ...sources, '', ...lines].map(printable).join('\n')}\n`
}
