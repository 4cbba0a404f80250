import type { Player } from '../../../modes/index.ts'
import type { GameRecord } from '../../../records/record.ts'
import { type Answers, serverFigures, sumByServer } from '../../../sim/answers.ts'
import { labelOf } from '../../../sim/fault.ts'
import { isAlive, type Outcome } from '../../../sim/outcome.ts'
import type { RunPlan, Played } from '../../../sim/plan.ts'
import { createTally } from '../../../sim/tally.ts'
import type { Flags } from '../../flags/flags.ts'
import type { System } from '../../system.ts'
import { keepWorst, replayCommand } from './records.ts'
import { canPlayAgain, watchCommand } from './watch-command.ts'

/** One game in a report. `file` is its record, if that was kept. */
type GameRow = Outcome & { file?: string }

export type BotReport = Awaited<ReturnType<ReturnType<typeof openAccount>['close']>>

/** Collects the results of one bot of a plan. */
export function openAccount(plan: RunPlan, flags: Flags, bot: Player) {
  const tally = createTally(plan.setup.match !== undefined)
  const needsRecord = !canPlayAgain({ ...plan, bots: [bot] }, flags)
  const results: GameRow[] = []
  let servers: Answers[] = []
  let gamesWithMisses = 0
  let alive = 0
  let worstRecord: GameRecord | null = null

  function add({ outcome, record, answers }: Played, file: string | undefined): void {
    const row = file === undefined ? outcome : { ...outcome, file }
    tally.add(row)
    alive += Number(isAlive(outcome))
    if (tally.worst === row)
      worstRecord = record
    if (outcome.misses?.length)
      gamesWithMisses++
    if (flags.json)
      results.push(row)
    servers = sumByServer([...servers, ...answers])
  }

  function withCommand(row: GameRow) {
    return { ...row, command: needsRecord ? replayCommand(row.file) : watchCommand(plan, flags, bot, row) }
  }

  async function close(system: System) {
    const { worst, best, ...figures } = tally.statistics()
    const file = needsRecord && worstRecord && !flags.out ? await keepWorst(system, worstRecord) : null
    const describe = (row: GameRow | null) => row && withCommand(file && row === worst ? { ...row, file } : row)
    return {
      bot: labelOf(bot),
      ...flags.ticks && { alive },
      gamesWithMisses,
      ...figures,
      worst: describe(worst),
      best: describe(best),
      servers: servers.map(serverFigures),
      results,
    }
  }

  return { add, close }
}
