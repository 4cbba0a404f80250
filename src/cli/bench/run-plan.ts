// What `sim` and `rank` share: the seed of a run, and playing it with a line that shows the progress.
import { MAX_SEED_LENGTH } from '../../engine/options.ts'
import { givenName, safeSource } from '../../modes/bot-source.ts'
import { type GameSetup, type Player, setupFor } from '../../modes/index.ts'
import { randomSeed } from '../../records/id.ts'
import { labelOf } from '../../sim/fault.ts'
import type { Played, RunPlan } from '../../sim/plan.ts'
import { withConsoleOn } from '../../terminal/console.ts'
import { runPlan } from '../bots/start-bots.ts'
import type { Flags } from '../flags/flags.ts'
import { choiceOf } from '../flags/game-choice.ts'
import { createProgress } from '../progress-line.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

const PROGRESS_MS = 100

export type RunSummary = Awaited<ReturnType<typeof playAll>>['summary']

/** The seed of a run that has this many seeds. */
export function seedOfRun(flags: Flags, seeds: number): string {
  const seed = flags.seed ?? randomSeed()
  const longestSeed = MAX_SEED_LENGTH - `-${seeds}`.length
  if (seed.length > longestSeed)
    throw new Refusal(`--seed can be ${longestSeed} characters at most here, since each game adds its number to it.`)
  return seed
}

export async function setupOfRun(system: System, flags: Flags, seeds: number, seats?: Player[]): Promise<GameSetup> {
  const seed = seedOfRun(flags, seeds)
  const setup = setupFor({ ...await choiceOf(system, flags, 'standard', seats), seed })
  return flags.timeout ? { ...setup, timeout: flags.timeout } : setup
}

/** Plays the games. An error is thrown if no game had ended, and is otherwise returned, to throw after the report. */
export async function playAll(system: System, flags: Flags, plan: RunPlan, onGame: (played: Played[]) => void) {
  let [games, startedAt] = [0, 0]
  const progress = createProgress(system.stderr)
  const timer = setInterval(() => progress.show(`${games} of ${plan.games} games`), PROGRESS_MS)
  const run = () => runPlan(system, flags, plan, {
    onStart: () => { startedAt = performance.now() },
    onGame(played, number) {
      onGame(played)
      games = number
    },
  })
  const { status, failure } = await withConsoleOn(progress.logs, { hold: false }, run)
    .then(status => ({ status, failure: null }), (failure: Error) => ({ status: 0, failure }))
  clearInterval(timer)
  progress.show('')
  if (failure && games === 0)
    throw failure

  const { mode, options: { cols, rows, seed } } = plan.setup
  const named = [...plan.bots, ...plan.rivals].filter(givenName)
  const summary = {
    mode, cols, rows, seed,
    interrupted: status !== 0,
    /** The message of the error that ended the run early. */
    error: failure?.message ?? null,
    /** The level, file or URL of each bot that has a name. */
    sources: Object.fromEntries(named.map(who => [labelOf(who), safeSource(who)])),
  }
  return { status, failure, summary, seconds: (performance.now() - startedAt) / 1000 }
}
