import type { Player } from '../../../modes/index.ts'
import { isOwnBot } from '../../../modes/series.ts'
import { toAsciiJson } from '../../../records/record.ts'
import type { RunPlan } from '../../../sim/plan.ts'
import { countsPerSeed } from '../../../sim/rank/schedule.ts'
import { DEFAULT_GAMES } from '../../../sim/simulate.ts'
import type { Flags } from '../../flags/flags.ts'
import { Refusal } from '../../refusal.ts'
import type { System } from '../../system.ts'
import { playAll, setupOfRun } from '../run-plan.ts'
import { prepareFolder } from '../sim/records.ts'
import { openLedger } from './ledger.ts'
import { describeRanking } from './report.ts'

/** The errors come from how the results differ between seeds, so a run needs several. */
const MIN_DEFAULT_SEEDS = 10
/** Rounding up, or the default, never starts a longer run than this. The user must ask for one. */
const MAX_UNASKED_GAMES = 10_000

/** The number of seeds that give each entrant at least `wanted` games. */
function seedsFor(entrants: number, groupSize: number, wanted: number | undefined): number {
  const { groups, games, gamesEach } = countsPerSeed(entrants, groupSize)
  const seeds = Math.max(Math.ceil((wanted ?? DEFAULT_GAMES) / gamesEach), wanted ? 1 : MIN_DEFAULT_SEEDS)
  if (seeds * games > MAX_UNASKED_GAMES && (wanted ?? 0) < gamesEach) {
    throw new Refusal(`${entrants} entrants make ${groups} groups of ${groupSize}, which play ${games} games on each `
      + `seed. To play that many, give --games ${gamesEach} for one seed, or a multiple of it for more. `
      + 'For a shorter run, give fewer entrants or fewer --players.')
  }
  return seeds
}

async function planOf(system: System, flags: Flags, bots: Player[], groupSize: number): Promise<RunPlan> {
  if (bots.length < groupSize)
    throw new Refusal(`--players ${groupSize} needs at least ${groupSize} entrants. One bot may enter several times.`)
  const seeds = seedsFor(bots.length, groupSize, flags.games)
  const setup = await setupOfRun(system, flags, seeds, bots.slice(0, groupSize))
  const games = seeds * countsPerSeed(bots.length, groupSize).games
  const isRecorded = flags.out !== undefined || bots.some(isOwnBot)
  return { setup, games, seed: setup.options.seed, bots, rivals: [], groupSize, isRecorded }
}

/** `withEntrants` has put the entrants into `flags.bot`, and has set `flags.players`. */
export async function rank(system: System, flags: Flags): Promise<number> {
  const [entrants, players] = [flags.bot!, flags.players!]
  const plan = await planOf(system, flags, entrants, players)
  const folder = flags.out && await prepareFolder(flags.out)
  const ledger = openLedger(entrants, players, { folder, keepsRows: flags.json === true })
  const { status, failure, summary } = await playAll(system, flags, plan, ledger.add)
  const ranking = { ...summary, players, ...await ledger.close(system) }
  system.stdout.write(flags.json ? toAsciiJson(ranking, 2) : describeRanking(ranking))
  if (failure)
    throw failure
  return status
}
