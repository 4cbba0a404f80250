import type { Player } from '../../../modes/index.ts'
import { isOwnBot, LEVEL_NAMES } from '../../../modes/series.ts'
import { type Answers, serverFigures, sumByServer } from '../../../sim/answers.ts'
import { labelOf } from '../../../sim/fault.ts'
import { isBetter, isWon, type MatchOutcome } from '../../../sim/outcome.ts'
import type { Played } from '../../../sim/plan.ts'
import { countsPerSeed } from '../../../sim/rank/schedule.ts'
import { Standings } from '../../../sim/rank/standings.ts'
import type { System } from '../../system.ts'
import { keepRecord, keepWorst, replayCommand } from '../sim/records.ts'

/** One seat's result. `file` is the game's record, if `--out` kept it. */
type SeatResult = Played & { outcome: MatchOutcome, file?: string }

interface LedgerOptions {
  /** Where every game's record goes. */
  folder: string | undefined
  keepsRows: boolean
}

export type LedgerFigures = Awaited<ReturnType<ReturnType<typeof openLedger>['close']>>

const nameOf = (who: Player) => LEVEL_NAMES[who] ?? labelOf(who)

function rowOf(game: SeatResult[]) {
  const [{ outcome: { seed, ticks, deaths, stalled, gameId, misses }, file }] = game
  const [players, places] = [game.map(({ who }) => nameOf(who)), game.map(({ outcome }) => outcome.place)]
  return { seed, players, places, deaths, ticks, stalled, gameId, misses, file }
}

/** Collects the results of `rank`. The games of a seed wait until all of them have ended, and only then count. */
export function openLedger(entrants: readonly Player[], groupSize: number, { folder, keepsRows }: LedgerOptions) {
  const perSeed = countsPerSeed(entrants.length, groupSize)
  const standings = new Standings(entrants, perSeed.gamesEach)
  const worstLosses = new Map<Player, SeatResult>()
  const results: ReturnType<typeof rowOf>[] = []
  const counts = { seeds: 0, games: 0, stalls: 0, gamesWithMisses: 0 }
  let servers: Answers[] = []
  let waiting: SeatResult[][] = []

  function noteLoss(result: SeatResult): void {
    const worst = worstLosses.get(result.who)
    if (isOwnBot(result.who) && result.outcome.end === 'lost' && (!worst || isBetter(worst.outcome, result.outcome)))
      worstLosses.set(result.who, result)
  }

  function count(game: SeatResult[]): void {
    const [{ outcome, answers }] = game
    counts.games++
    counts.stalls += Number(outcome.stalled)
    counts.gamesWithMisses += Number(Boolean(outcome.misses?.length))
    servers = sumByServer([...servers, ...answers])
    game.forEach(noteLoss)
    if (keepsRows)
      results.push(rowOf(game))
  }

  function add(played: Played[]): void {
    const file = folder && keepRecord(folder, played[0].record!, `-${waiting.length + 1}`)
    waiting.push(played.map(result => ({ ...result, file }) as SeatResult))
    if (waiting.length < perSeed.games)
      return
    const finishOf = ({ who, outcome }: SeatResult) =>
      ({ who, place: outcome.place, isWon: isWon(outcome), isDraw: outcome.end === 'draw' })
    standings.addSeed(waiting.map(game => game.map(finishOf)))
    waiting.forEach(count)
    counts.seeds++
    waiting = []
  }

  async function keepLoss(system: System, { outcome, record, file: kept }: SeatResult) {
    const file = kept ?? await keepWorst(system, record!)
    return { ...outcome, file, command: replayCommand(file) }
  }

  async function close(system: System) {
    const rows = []
    for (const { who, ...figures } of standings.figures(nameOf)) {
      const { late = 0, failed = 0, invalid = 0 } = servers.find(answers => answers.who === who) ?? {}
      const loss = worstLosses.get(who)
      rows.push({ ...figures, late, failed, invalid, worst: loss ? await keepLoss(system, loss) : null })
    }
    return {
      ...counts,
      gamesPerSeed: perSeed.games,
      gamesLeftOut: waiting.length,
      standings: rows,
      servers: servers.map(serverFigures),
      results,
    }
  }

  return { add, close }
}
