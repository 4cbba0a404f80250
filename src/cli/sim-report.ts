import type { Bin, Outcome, Tally } from '../sim/tally.ts'
import { printable, type Setup } from '../modes/index.ts'
import { quote } from '../sim/quote.ts'
import type { Flags } from './flags.ts'

const BAR_WIDTH = 30
const ENDS = { full: 'won', goal: 'won', wall: 'hit a wall', body: 'bit itself', stall: 'stalled', quit: 'stopped' }

export interface Report extends Tally {
  mode: string
  cols: number
  rows: number
  bot: string
  seed: string
  interrupted: boolean
  ticksPerSecond: number
  worst: (Outcome & { command: string }) | null
}

/** The whole command that watches one of the games. It names the size, which would otherwise follow the window. */
export function watchCommand(flags: Flags, { mode, maze, options }: Setup, worst: Outcome): string {
  const board = mode === 'maze' ? { maze: flags.maze ?? maze } : { mode, cols: options.cols, rows: options.rows }
  const game = mode === 'daily' ? { mode } : { ...board, speed: flags.speed, seed: worst.seed }
  const player = flags.bot ? { bot: flags.bot } : { level: flags.level ?? 3 }
  const ticks = worst.end === 'stall' ? worst.ticks : undefined
  const given = Object.entries({ ...game, ...player, ticks }).filter(([, value]) => value !== undefined)
  return ['temir-sg --watch', ...given.map(([name, value]) => `--${name} ${quote(String(value))}`)].join(' ')
}

function withError(mean: number | null, error: number | null): string {
  return mean === null ? '-' : mean.toFixed(1) + (error === null ? '' : ` +/- ${error.toFixed(1)} (standard error)`)
}

function histogramLines({ of, bins }: Tally['histogram']): string[] {
  const digits = String(bins.at(-1)!.to).length
  const tallest = Math.max(...bins.map(bin => bin.games))
  const bar = (games: number) => '#'.repeat(Math.ceil(BAR_WIDTH * games / tallest))
  const range = ({ from, to }: Bin) => `${String(from).padStart(digits)} to ${String(to).padStart(digits)}`
  return [`Games by ${of}`, ...bins.map(bin => `  ${range(bin)} | ${bar(bin.games)} ${bin.games}`)]
}

export function describeReport(report: Report): string {
  const { games, wins, deaths, deathsByCause, worst, mode, cols, rows, bot, seed } = report
  const title = `${games} ${games === 1 ? 'game' : 'games'} of ${mode} on ${cols}x${rows}, ${bot}, seed ${seed}`
  const lines = [
    printable(title) + (report.interrupted ? ' (interrupted)' : ''),
    '',
    `Wins            ${wins}`,
    `Deaths          ${deaths} (wall ${deathsByCause.wall}, body ${deathsByCause.body})`,
    `Stalls          ${report.stalls}`,
    `Mean ticks      ${withError(report.meanTicks, report.meanTicksError)}`,
    `Mean score      ${withError(report.meanScore, report.meanScoreError)}`,
    `Ticks a second  ${report.ticksPerSecond}`,
  ]
  if (worst) {
    const story = `The worst game ${ENDS[worst.end]} after ${worst.ticks} ticks, with score ${worst.score}.`
    lines.push('', ...histogramLines(report.histogram), '', `${story} To watch it:`, `  ${worst.command}`)
  }
  return `${lines.join('\n')}\n`
}
