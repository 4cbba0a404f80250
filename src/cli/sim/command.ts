import { MAX_SEED_LENGTH } from '../../engine/options.ts'
import { givenName, isServer, safeSource } from '../../modes/bot-source.ts'
import { setupFor } from '../../modes/index.ts'
import { HUMAN } from '../../modes/series.ts'
import { randomSeed } from '../../records/id.ts'
import { toAsciiJson } from '../../records/record.ts'
import { labelOf } from '../../sim/fault.ts'
import type { SoloOutcome } from '../../sim/outcome.ts'
import { type RunPlan, planFor, type Played } from '../../sim/plan.ts'
import { DEFAULT_GAMES } from '../../sim/simulate.ts'
import { Difference } from '../../sim/tally.ts'
import { withBotConsole } from '../bot-console.ts'
import { runPlan } from '../bots.ts'
import { choiceOf } from '../choice.ts'
import { type Flags, playersOf } from '../flags.ts'
import { createProgress } from './progress.ts'
import { Refusal } from '../refusal.ts'
import { openAccount } from './account.ts'
import { keepRecord, prepareFolder } from './records.ts'
import { describeReport, type Report } from './report.ts'
import type { System } from '../system.ts'

const PROGRESS_MS = 100

async function planOf(system: System, flags: Flags): Promise<RunPlan> {
  const [first, ...rivals] = playersOf(flags, true)
  const bots = flags.bot ?? [first]
  if (rivals.includes(HUMAN))
    throw new Refusal('--rival human cannot go with sim, which shows no board.')
  if (bots.length > 2)
    throw new Refusal('--bot can be given twice at most.')
  const games = flags.games ?? (flags.mode === 'daily' ? 1 : DEFAULT_GAMES)
  const seed = flags.seed ?? randomSeed()
  const longestSeed = MAX_SEED_LENGTH - `-${games}`.length
  if (seed.length > longestSeed)
    throw new Refusal(`--seed can be ${longestSeed} characters at most here, since each game adds its number to it.`)
  const setup = setupFor({ ...await choiceOf(system, flags, 'standard'), seed })
  if (setup.match && bots.length > 1)
    throw new Refusal('a second --bot is for comparing two in a solo game; in a match, seat it with --rival.')
  const plan = planFor(setup, games, bots, rivals)
  return { ...plan, isRecorded: flags.out !== undefined || [...bots, ...plan.rivals].some(isServer) }
}

/** Plays the games, with a line that shows the progress. */
async function playAll(system: System, flags: Flags, plan: RunPlan, onGame: (played: Played[]) => void) {
  let [games, ticks, startedAt] = [0, 0, 0]
  const progress = createProgress(system.stderr)
  const timer = setInterval(() => progress.show(`${games} of ${plan.games} games`), PROGRESS_MS)
  const ending = await withBotConsole(progress.logs, { hold: false }, () => runPlan(system, flags, plan, {
    onStart: () => { startedAt = performance.now() },
    onGame(played, number) {
      onGame(played)
      games = number
      ticks += played.reduce((sum, { outcome }) => sum + outcome.ticks, 0)
    },
  })).then(status => ({ status, failure: null }), (failure: Error) => ({ status: 0, failure }))
  clearInterval(timer)
  progress.show('')
  return { ...ending, games, ticksPerSecond: Math.round(1000 * ticks / (performance.now() - startedAt)) }
}

export async function sim(system: System, flags: Flags): Promise<number> {
  const plan = await planOf(system, flags)
  const folder = flags.out && await prepareFolder(flags.out)
  const accounts = plan.bots.map(bot => openAccount(plan, flags, bot))
  const difference = plan.bots.length > 1 ? new Difference() : null
  const suffixes = difference ? ['-a', '-b'] : ['']

  function onGame(played: Played[]): void {
    const files = played.map(({ record }, place) => folder && keepRecord(folder, record!, suffixes[place]))
    accounts.forEach((account, place) => account.add(played[place], files[place]))
    difference?.add(played[0].outcome as SoloOutcome, played[1].outcome as SoloOutcome)
  }

  const { games, ticksPerSecond, status, failure } = await playAll(system, flags, plan, onGame)
  if (failure && games === 0)
    throw failure

  const { mode, stage, match, options: { cols, rows, seed } } = plan.setup
  const [first, second] = await Promise.all(accounts.map(account => account.close(system)))
  const named = [...plan.bots, ...plan.rivals].filter(givenName)
  const report: Report = {
    mode, cols, rows, seed, ticksPerSecond,
    interrupted: status !== 0,
    error: failure?.message ?? null,
    ...stage && { stage: stage.number },
    ...match && { rivals: plan.rivals.map(labelOf) },
    sources: Object.fromEntries(named.map(who => [labelOf(who), safeSource(who)])),
    ...first,
    ...difference && { difference: difference.figures(), second },
  }
  system.stdout.write(flags.json ? toAsciiJson(report, 2) : describeReport(report))
  if (failure)
    throw failure
  return status
}
