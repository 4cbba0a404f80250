import { counted } from '../../app/words.ts'
import type { DifferenceFigures } from '../../sim/difference.ts'
import type { Bin } from '../../sim/statistics.ts'
import type { RunSummary } from '../run-plan.ts'
import type { Origin } from '../start-from.ts'
import type { BotReport } from './account.ts'
import { line, missedGamesLines, perCent, reportText, serverLines, withError, worstLines } from './report-lines.ts'

type SoloReport = Extract<BotReport, { histogram: unknown }>
type MatchReport = Exclude<BotReport, SoloReport>

const BAR_WIDTH = 30

export type Report = BotReport & RunSummary & {
  from?: Origin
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

function histogramLines({ of, bins }: SoloReport['histogram']): string[] {
  const digits = String(bins.at(-1)!.to).length
  const tallest = Math.max(...bins.map(bin => bin.games))
  const bar = (games: number) => '#'.repeat(Math.ceil(BAR_WIDTH * games / tallest))
  const range = ({ from, to }: Bin) => `${String(from).padStart(digits)} to ${String(to).padStart(digits)}`
  return ['', `Games by ${of}`, ...bins.map(bin => `  ${range(bin)} | ${bar(bin.games)} ${bin.games}`)]
}

function botLines(report: BotReport, speed: string[] = []): string[] {
  const { worst, servers } = report
  const figures = 'draws' in report ? matchLines(report) : soloLines(report)
  const lines = [...missedGamesLines(report), ...figures, ...speed, ...servers.flatMap(serverLines)]
  if (worst === null)
    return lines
  const histogram = 'histogram' in report ? histogramLines(report.histogram) : []
  return [...lines, ...histogram, '', ...worstLines('The worst game', worst)]
}

function comparisonLines(first: Report, second: BotReport, speed: string): string[] {
  const { score, place, ticks, winRate } = first.difference!
  return [
    first.bot, ...botLines(first), '', second.bot, ...botLines(second), '',
    `The difference, seed by seed: ${first.bot} minus ${second.bot}`,
    line('Win rate', withError(winRate.mean, winRate.error, perCent)),
    ...place ? [line('Mean place', withError(place.mean, place.error, figure => figure.toFixed(2)))] : [],
    line('Mean ticks', withError(ticks.mean, ticks.error)),
    ...score ? [line('Mean score', withError(score.mean, score.error))] : [],
    '',
    speed,
  ]
}

function titleOf({ games, mode, stage, cols, rows, bot, second, rivals }: Report): string {
  const what = `${counted(games, 'game')} of ${stage ? `stage ${stage}` : mode} on ${cols}x${rows}`
  const who = bot + (second ? ` and ${second.bot}` : '') + (rivals?.length ? ` against ${rivals.join(' and ')}` : '')
  return `${what}, ${who}`
}

function originLines({ file, tick, seat, name }: Origin): string[] {
  const source = file === '-' ? 'standard input' : file
  return [`Each game starts from tick ${tick} of ${source}. The bot plays ${name}, in seat ${seat} there.`, '']
}

export function describeReport(report: Report): string {
  const speed = line('Ticks a second', report.ticksPerSecond)
  const lines = report.second ? comparisonLines(report, report.second, speed) : botLines(report, [speed])
  return reportText(titleOf(report), report, [...report.from ? originLines(report.from) : [], ...lines])
}
