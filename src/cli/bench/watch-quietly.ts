import { GameResult } from '../../engine/result.ts'
import { type GameSetup, printable } from '../../modes/index.ts'
import { missNotices } from '../../sim/answers.ts'
import type { SoloOutcome } from '../../sim/outcome.ts'
import { planFor, type Played } from '../../sim/plan.ts'
import { stallLimit } from '../../sim/play-out.ts'
import { runPlan } from '../bots/start-bots.ts'
import { resultOf } from '../commands/replay.ts'
import { type Flags, maxTicksOf, playersOf } from '../flags/flags.ts'
import type { System } from '../system.ts'

function describeGame({ outcome, record }: Played, { options }: GameSetup): string {
  const stall = `no meal in ${stallLimit(options)} ticks.`
  if ('stalled' in outcome)
    return resultOf(record!) + (outcome.stalled ? ` The match had stalled: ${stall}` : '')
  const { end } = outcome as SoloOutcome
  // The text does not show the speed, so any value will do.
  const result = new GameResult(end === 'stall' ? 'quit' : end, { ...outcome, speed: options.startSpeed })
  return `${result}${end === 'stall' ? ` The bot had stalled: ${stall}` : ''}`
}

/** `--watch --quiet`: plays one game at full speed, and prints its result. */
export function watchQuietly(system: System, flags: Flags, setup: GameSetup): Promise<number> {
  const [bot, ...rivals] = playersOf({ ...flags, botSeat: 0 })
  const plan = {
    ...planFor(setup, 1, [bot], rivals),
    botSeat: flags.botSeat,
    seed: null,
    maxTicks: maxTicksOf(flags, setup),
    isRecorded: setup.match !== undefined,
  }

  function onGame([played]: Played[]): void {
    system.stdout.write(`${describeGame(played, setup)} Seed ${printable(setup.options.seed)}\n`)
    system.stderr.write(missNotices(played.answers))
  }

  return runPlan(system, flags, plan, { onGame })
}
