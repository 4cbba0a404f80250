import { randomSeed } from '../app/host.ts'
import { type Plan, planToContinue, planToRace } from '../../composables/launch.ts'
import { createSetup, SIZES } from '../modes/index.ts'
import type { GameRecord } from '../records/record.ts'
import { Recorder } from '../records/recorder.ts'
import { describeSize, fitsIn, sizeOf, windowNeededFor } from '../terminal/size.ts'
import { choiceOf, choosesGame } from './choice.ts'
import { type Flags, refuseAny } from './flags.ts'
import { present } from './present.ts'
import { Refusal } from './refusal.ts'
import { findGame, withStore } from './stored.ts'
import type { System } from './system.ts'

async function planOf(system: System, flags: Flags): Promise<Plan> {
  const window = flags.window || flags.quiet ? null : sizeOf(system.stdout)
  const choice = await choiceOf(flags, window && !fitsIn(window, SIZES.standard) ? SIZES.small : SIZES.standard)
  const setup = createSetup({ ...choice, seed: flags.seed ?? randomSeed() })
  const isSizeChosen = setup.options.walls || flags.size || flags.cols || flags.rows
  if (window && isSizeChosen && system.stdout.isTTY && !fitsIn(window, setup.options)) {
    const board = `${setup.options.cols}x${setup.options.rows} ${setup.options.walls ? 'maze' : 'board'}`
    throw new Refusal(`a ${board} needs a window of ${describeSize(windowNeededFor(setup.options))}, and this one is ${describeSize(window)}.`)
  }
  if (!flags.watch)
    return { setup, keepSeed: flags.seed !== undefined }
  const createBot = await (await import('./bot.ts')).loadBotMaker(system, flags)
  return { setup, keepSeed: flags.seed !== undefined, autopilot: { createBot, maxTicks: flags.ticks ?? null } }
}

async function playAsAsked(system: System, flags: Flags): Promise<void> {
  const plan = choosesGame(flags) ? await planOf(system, flags) : null
  if (plan && flags.quiet)
    return (await import('./sim.ts')).watchQuietly(system, plan)
  return present(system, flags, async () => plan ? { to: 'play', plan } : { to: 'home' })
}

export async function play(system: System, flags: Flags): Promise<void> {
  if (!flags.watch)
    refuseAny(flags, ['level', 'bot', 'ticks', 'quiet'], 'needs --watch')
  if (!flags.bot)
    return playAsAsked(system, flags)
  const { withBotConsole } = await import('./bot-guards.ts')
  return withBotConsole(system.stderr, { hold: !flags.quiet && system.stderr.isTTY }, () => playAsAsked(system, flags))
}

export async function continueGame(system: System, flags: Flags, target: string | undefined): Promise<void> {
  return present(system, flags, async (store) => {
    const newest = target === undefined ? await store.newestUnfinished() : undefined
    if (newest === null)
      throw new Refusal('there is no unfinished game to continue.')
    const { record, receipt } = newest ? { record: newest.record, receipt: newest } : await findGame(store, target)
    if (record.cause !== null)
      throw new Refusal(`${target} is a finished game; replay it or race it instead.`)
    return { to: 'play', plan: planToContinue(record, receipt) }
  })
}

export async function race(system: System, flags: Flags, target: string | undefined): Promise<void> {
  return present(system, flags, async store => ({ to: 'play', plan: planToRace((await findGame(store, target)).record) }))
}

function resultOf(record: GameRecord): string {
  const { result, ticks, score, length } = Recorder.resume(record).game
  return result ? String(result) : `The game is unfinished after ${ticks} ${ticks === 1 ? 'tick' : 'ticks'}, with score ${score} and length ${length}.`
}

export async function replay(system: System, flags: Flags, target: string | undefined): Promise<void> {
  if (!flags.quiet)
    return present(system, flags, async store => ({ to: 'replay', record: (await findGame(store, target)).record }))
  const { record } = await withStore(system, store => findGame(store, target))
  system.stdout.write(`${resultOf(record)}\n`)
}
