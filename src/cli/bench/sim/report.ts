import { counted } from '../../../app/words.ts'
import type { DifferenceFigures, Gap } from '../../../sim/difference.ts'
import { type Bin, intervalOf } from '../../../sim/statistics.ts'
import type { RunSummary } from '../run-plan.ts'
import type { Origin } from '../start-from.ts'
import type { BotReport } from './account.ts'
import {
  line, missedGamesLines, moreGamesLine, perCent, reportText, serverLines, withError, worstLines,
} from './report-lines.ts'

type SoloReport = Extract<BotReport, { histogram: unknown }>
type MatchReport = Exclude<BotReport, SoloReport>

const BAR_WIDTH = 30

export type Report = BotReport & RunSummary & {
  from?: Origin
  tickLimit?: number
  stage?: number
  rivals?: string[]
  ticksPerSecond: number
  /** With a second bot. */
  second?: BotReport
  difference?: DifferenceFigures
}

function deathsText(byCause: Record<string, number>): string {
  const causes = Object.entries(byCause)
  return `${causes.reduce((sum, [, count]) => sum + count, 0)} (${causes.map(cause => cause.join(' ')).join(', ')})`
}

function shareText(count: number, games: number): string {
  const interval = intervalOf(count, games).map(perCent).join(' to ')
  return games === 0 ? '0' : `${count} (${perCent(count / games)}; 95% interval ${interval})`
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
  const { games, wins, draws, losses } = report
  const stopped = games - wins - draws - losses
  return [
    line('Wins', shareText(wins, games)),
    line('Draws', shareText(draws, games)),
    line('Losses', shareText(losses, games)),
    ...stopped > 0 ? [line('Undecided', stopped)] : [],
    line('Stalls', report.stalls),
    line('Deaths', deathsText(report.deathsByCause)),
    line('Rivals\' deaths', deathsText(report.rivalDeathsByCause)),
    line('Mean ticks', withError(report.meanTicks, report.meanTicksError)),
  ]
}

function histogramLines({ of, bins }: SoloReport['histogram']): string[] {
  const digits = String(bins.at(-1)!.to).length
  const tallest = Math.max(...bins.map(bin => bin.games))
  const bar = (games: number) => '#'.repeat(Math.ceil(BAR_WIDTH * games / tallest))
  const range = ({ from, to }: Bin) => `${String(from).padStart(digits)} to ${String(to).padStart(digits)}`
  return ['', `Games by ${of}`, ...bins.map(bin => `  ${range(bin)} | ${bar(bin.games)} ${bin.games}`)]
}

function botLines(report: BotReport, speed: string[] = []): string[] {
  const { worst, servers, alive, games } = report
  const figures = 'draws' in report ? matchLines(report) : soloLines(report)
  const survival = alive === undefined ? [] : [line('Still alive', shareText(alive, games))]
  const lines = [...missedGamesLines(report), ...survival, ...figures, ...speed, ...servers.flatMap(serverLines)]
  if (worst === null)
    return lines
  const histogram = 'histogram' in report ? histogramLines(report.histogram) : []
  return [...lines, ...histogram, '', ...worstLines('The worst game', worst)]
}

function gapLines(label: string, gap: Gap | undefined, show?: (figure: number) => string): string[] {
  const verdict = gap?.isClear ? ', more than luck' : gap?.mean ? ', which may be luck' : ''
  return gap ? [line(label, withError(gap.mean, gap.error, show) + verdict)] : []
}

/** The one figure that says which bot is better, and the sign that it has if the first bot is. */
function decidingFigure({ difference, wins, games }: Report, second: BotReport): [name: string, Gap, sign: number] {
  const { aliveRate, place, score, ticks } = difference!
  if (aliveRate)
    return ['survival', aliveRate, 1]
  if (place)
    return ['mean place', place, -1]
  return wins === games && second.wins === games ? ['ticks to win', ticks, -1] : ['mean score', score!, 1]
}

function verdictLines(first: Report, second: BotReport): string[] {
  const [name, { mean, isClear }, sign] = decidingFigure(first, second)
  if (!isClear)
    return [`By ${name}, ${first.bot} and ${second.bot} cannot be told apart.`, moreGamesLine(first.games)]
  const [better, worse] = mean! * sign > 0 ? [first, second] : [second, first]
  return [`By ${name}, ${better.bot} is clearly ahead of ${worse.bot}.`]
}

function comparisonLines(first: Report, second: BotReport, speed: string): string[] {
  const { aliveRate, score, place, ticks, winRate } = first.difference!
  return [
    first.bot, ...botLines(first), '', second.bot, ...botLines(second), '',
    `The difference, seed by seed: ${first.bot} minus ${second.bot}`,
    ...gapLines('Still alive', aliveRate, perCent),
    ...gapLines('Win rate', winRate, perCent),
    ...gapLines('Mean place', place, figure => figure.toFixed(2)),
    ...gapLines('Mean ticks', ticks),
    ...gapLines('Mean score', score),
    ...first.games > 0 ? ['', ...verdictLines(first, second)] : [],
    '',
    speed,
  ]
}

/** Such as `level 1 and level 2`, or `7 rivals (level 1, level 2)`. */
function listRivals(rivals: readonly string[]): string {
  return rivals.length > 3 ? `${rivals.length} rivals (${[...new Set(rivals)].join(', ')})` : rivals.join(' and ')
}

function titleOf({ games, mode, stage, cols, rows, bot, second, rivals }: Report): string {
  const what = `${counted(games, 'game')} of ${stage ? `stage ${stage}` : mode} on ${cols}x${rows}`
  const who = bot + (second ? ` and ${second.bot}` : '') + (rivals?.length ? ` against ${listRivals(rivals)}` : '')
  return `${what}, ${who}`
}

function originLine({ file, tick, seat, name }: Origin): string {
  const source = file === '-' ? 'standard input' : file
  return `Each game starts from tick ${tick} of ${source}. The bot plays ${name}, in seat ${seat} there.`
}

function rangeLines({ from, tickLimit }: Report): string[] {
  const start = from ? [originLine(from)] : []
  const end = tickLimit ? [`Each game is stopped after ${counted(tickLimit, 'tick')}, unless it ends sooner.`] : []
  return from || tickLimit ? [...start, ...end, ''] : []
}

export function describeReport(report: Report): string {
  const speed = line('Ticks a second', report.ticksPerSecond)
  const lines = report.second ? comparisonLines(report, report.second, speed) : botLines(report, [speed])
  return reportText(titleOf(report), report, [...rangeLines(report), ...lines])
}
