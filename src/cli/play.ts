import { describeSize, fitsIn, roomFor } from '../../components/room.ts'
import { type Screen, screenToContinue, screenToPlay, screenToRace } from '../app/screen.ts'
import { createSetup, type Setup, SIZES } from '../modes/index.ts'
import { randomSeed } from '../records/id.ts'
import type { GameRecord } from '../records/record.ts'
import { Recorder } from '../records/recorder.ts'
import type { Store } from '../records/store.ts'
import { sizeOf } from '../terminal/size.ts'
import { choiceOf } from './choice.ts'
import { choosesGame, type Flags, refuseAny } from './flags.ts'
import { present, smallestScaleOf } from './present.ts'
import { Refusal } from './refusal.ts'
import { findGame, withStore } from './stored.ts'
import type { System } from './system.ts'

async function setupOf(system: System, flags: Flags): Promise<Setup> {
  const { stdout } = system
  const room = flags.window || flags.quiet ? null : sizeOf(stdout)
  const choice = await choiceOf(flags, room && !fitsIn(room, SIZES.standard, 'cells') ? SIZES.small : SIZES.standard)
  const setup = createSetup({ ...choice, seed: flags.seed ?? randomSeed() })
  const { options } = setup
  const isSizeChosen = options.walls || flags.size || flags.cols || flags.rows
  if (room && isSizeChosen && stdout.isTTY && !fitsIn(room, options, smallestScaleOf(system, flags))) {
    const board = `${options.cols}x${options.rows} ${options.walls ? 'maze' : 'board'}`
    const needed = describeSize(roomFor(options, smallestScaleOf(system, flags)))
    throw new Refusal(`a ${board} needs a terminal of ${needed}, and this one is ${describeSize(room)}.`)
  }
  return setup
}

function screenOf(setup: Setup, { seed, watch, bot, level = 3, ticks }: Flags): Screen {
  const autopilot = watch && { bot: bot ?? level, maxTicks: ticks }
  return { ...screenToPlay(setup, new Date()), keepsSeed: seed !== undefined, autopilot }
}

async function playAsAsked(system: System, flags: Flags): Promise<void> {
  const setup = choosesGame(flags) ? await setupOf(system, flags) : null
  if (setup && flags.quiet)
    return (await import('./sim.ts')).watchQuietly(system, flags, setup)
  return present(system, flags, async () => setup ? screenOf(setup, flags) : { name: 'home' })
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
    const game = target === undefined ? await store.newestUnfinished() : await findGame(store, target)
    if (game === null)
      throw new Refusal('there is no unfinished game to continue.')
    if (game.record.cause !== null)
      throw new Refusal(`${target} is a finished game; replay it or race it instead.`)
    return screenToContinue(game, new Date())
  })
}

export async function race(system: System, flags: Flags, target: string | undefined): Promise<void> {
  return present(system, flags, async store => screenToRace((await findGame(store, target)).record, new Date()))
}

function resultOf(record: GameRecord): string {
  const { result, ticks, score, length } = new Recorder(record).game
  const time = `${ticks} ${ticks === 1 ? 'tick' : 'ticks'}`
  return String(result ?? `The game is unfinished after ${time}, with score ${score} and length ${length}.`)
}

export async function replay(system: System, flags: Flags, target: string | undefined): Promise<void> {
  const find = async (store: Store) => (await findGame(store, target)).record
  if (flags.quiet)
    system.stdout.write(`${resultOf(await withStore(system, find))}\n`)
  else
    await present(system, flags, async store => ({ name: 'replay', record: await find(store), back: { name: 'home' } }))
}
