import { isServer, sourceOf } from '../modes/bot-source.ts'
import { isLevel } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import { addAnswers, type Answers, noAnswers } from '../sim/answers.ts'
import { labelOf } from '../sim/fault.ts'
import type { Outcome } from '../sim/outcome.ts'
import { playersWith, type Plan, type Played } from '../sim/plan.ts'
import { quote } from '../app/quote.ts'
import { createTally, type MatchFigures, type SoloFigures, type Tally } from '../sim/tally.ts'
import type { Flags } from './flags.ts'
import { type ServerFigures, serverFigures } from './server-report.ts'
import { keepWorst } from './sim-records.ts'
import type { System } from './system.ts'

/** With `--out`, it names its record. */
type Row = Outcome & { file?: string }

interface Extras {
  bot: string
  /** The command shows the game. There is none for a server's game that was not kept. */
  worst: (Row & { command: string | null }) | null
  best: Extras['worst']
  servers: ServerFigures[]
  /** The games in which a server's move was late, failed or invalid. */
  gamesWithMisses: number
  results: Row[]
}

export type SoloReport = Omit<SoloFigures, keyof Extras> & Extras
export type MatchReport = Omit<MatchFigures, keyof Extras> & Extras

/** The flags that choose the plan's board. They name the size, which would otherwise follow the terminal. */
function boardFlags({ setup: { mode, maze, stage, options } }: Plan, flags: Flags) {
  const { speed, wrap } = flags
  if (stage)
    return { stage: stage.number }
  if (mode === 'daily' || mode === 'battlesnake')
    return { mode, speed }
  const board = maze === null ? { cols: options.cols, rows: options.rows } : { maze: flags.maze ?? maze }
  return { mode: mode === 'maze' ? undefined : mode, ...board, speed, wrap }
}

/** `--rival` takes no bare word for a file. */
function asRival(who: Player): Player {
  return isLevel(sourceOf(who)) || /[./\\]/.test(sourceOf(who)) ? who : who.replace(/[^=]*$/, './$&')
}

function watchCommand(plan: Plan, flags: Flags, bot: Player, row: Row): string {
  const [first, ...rivals] = playersWith(plan, bot, 'seat' in row ? row.seat : 0)
  const isStalled = 'stalled' in row ? row.stalled : row.end === 'stall'
  const given = [
    ...Object.entries({ ...boardFlags(plan, flags), seed: plan.seed === null ? undefined : row.seed }),
    [isLevel(first) ? 'level' : 'bot', first],
    ...plan.setup.stage ? [] : rivals.map(who => ['rival', asRival(who)]),
    ...Object.entries({ timeout: flags.timeout, ticks: isStalled ? row.ticks : undefined }),
  ].filter(([, value]) => value !== undefined)
  const words = given.map(([name, value]) => value === true ? `--${name}` : `--${name} ${quote(String(value))}`)
  return ['temir-sg --watch', ...words].join(' ')
}

/** How one bot of a plan is doing. */
export class Account {
  private readonly plan: Plan
  private readonly flags: Flags
  private readonly bot: Player
  private readonly tally: Tally<Row>
  private readonly rows: Row[] = []
  private readonly servers = new Map<Player, Answers>()
  private gamesWithMisses = 0
  private worstRecord: GameRecord | null = null

  constructor(plan: Plan, flags: Flags, bot: Player) {
    this.plan = plan
    this.flags = flags
    this.bot = bot
    this.tally = createTally(plan.setup.match !== undefined)
    for (const who of [bot, ...plan.rivals].filter(isServer))
      this.servers.set(who, noAnswers())
  }

  add({ outcome, record, servers }: Played, file: string | undefined): void {
    const row = file === undefined ? outcome : { ...outcome, file }
    this.tally.add(row)
    if (this.tally.worst === row)
      this.worstRecord = record
    if (outcome.misses?.length)
      this.gamesWithMisses++
    if (this.flags.json)
      this.rows.push(row)
    for (const { who, answers } of servers)
      addAnswers(this.servers.get(who)!, answers)
  }

  /** Also keeps the worst game, if only a record can show it again. */
  async close(system: System): Promise<SoloReport | MatchReport> {
    const { worst, best, ...figures } = this.tally.figures()
    const mustKeep = this.servers.size > 0 && this.worstRecord !== null && this.flags.out === undefined
    const file = mustKeep ? await keepWorst(system, this.worstRecord!) : null
    const kept = (row: Row | null) => this.withCommand(file && row === worst ? { ...row!, file } : row)
    const servers = [...this.servers].map(([who, answers]) => serverFigures(who, answers))
    const { gamesWithMisses, rows: results } = this
    const bot = labelOf(this.bot)
    return { bot, gamesWithMisses, ...figures, worst: kept(worst), best: kept(best), servers, results }
  }

  private withCommand(row: Row | null): Extras['worst'] {
    if (row === null)
      return null
    const replay = row.file === undefined ? null : `temir-sg replay ${quote(row.file)}`
    return { ...row, command: this.servers.size > 0 ? replay : watchCommand(this.plan, this.flags, this.bot, row) }
  }
}
