import { continueCommand, lacksBots } from '../../app/round/seats.ts'
import { screenToContinue, screenToPlay, screenToRace } from '../../app/round/start-game.ts'
import type { Screen } from '../../app/screen.ts'
import { stageSeed } from '../../modes/campaign/index.ts'
import { type GameSetup, setupFor } from '../../modes/index.ts'
import { hasRemotePeople, isOwnBot, publicName } from '../../modes/series.ts'
import { randomSeed } from '../../records/id.ts'
import type { GameRecord } from '../../records/record.ts'
import { canContinue } from '../../records/store.ts'
import { sizeOf } from '../../terminal/size.ts'
import { defaultSizeIn, describeSize, fitsIn, roomFor, wouldFitInColour } from '../../terminal-layout/room.ts'
import { findGame } from '../files/find-game.ts'
import { choosesGame, type Flags, maxTicksOf, playersOf, refuseAny } from '../flags/flags.ts'
import { choiceOf } from '../flags/game-choice.ts'
import { smallestScaleOf } from '../front-ends/session.ts'
import { present } from '../front-ends/show-app.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

async function setupOf(system: System, flags: Flags): Promise<GameSetup> {
  const { stdout } = system
  const room = flags.window || flags.quiet ? null : sizeOf(stdout)
  const choice = await choiceOf(system, flags, room ? defaultSizeIn(room) : 'standard', playersOf(flags))
  const seed = flags.seed ?? (choice.stage ? stageSeed(choice.stage) : randomSeed())
  const setup = setupFor({ ...choice, seed })
  const { options } = setup
  const scale = room && stdout.isTTY ? smallestScaleOf(system, flags) : 1
  const isSizeChosen = options.walls || flags.size || flags.cols || flags.rows
  if (room && isSizeChosen && stdout.isTTY && !fitsIn(room, options, scale)) {
    const board = `${options.cols}x${options.rows} ${options.walls ? 'maze' : 'board'}`
    const needed = describeSize(roomFor(options, scale))
    const hint = wouldFitInColour(room, options, scale) ? ' With colour and Unicode it fits.' : ''
    throw new Refusal(`a ${board} needs a terminal of ${needed}, and this one is ${describeSize(room)}.${hint}`)
  }
  return setup
}

function screenOf(setup: GameSetup, flags: Flags): Screen {
  const bot = publicName(playersOf(flags)[flags.botSeat ?? 0])
  const autopilot = flags.watch && { bot, maxTicks: maxTicksOf(flags, setup) }
  return { ...screenToPlay(setup, new Date()), keepsSeed: (flags.seed ?? flags.day) !== undefined, autopilot }
}

/** Holds back the console output of the player's bots, so that it is not printed over the board. */
export async function withBotLogs<Result>(system: System, flags: Flags, run: () => Promise<Result>): Promise<Result> {
  if (!playersOf(flags).some(isOwnBot))
    return run()
  const { withConsoleOn } = await import('../../terminal/console.ts')
  return withConsoleOn(system.stderr, { hold: !flags.quiet && !flags.window && system.stderr.isTTY }, run)
}

export async function play(system: System, flags: Flags): Promise<number | void> {
  if (!flags.watch)
    refuseAny(flags, ['level', 'bot', 'ticks', 'quiet', 'from'], 'needs --watch')
  if (!flags.from)
    refuseAny(flags, ['tick', 'seat'], 'needs --from')
  if (flags.bot && flags.bot.length > 1)
    throw new Refusal('--bot can be given only once here; sim compares two, and --rival seats another.')
  if (!flags.from)
    return playSetup(system, flags, choosesGame(flags) ? await setupOf(system, flags) : null)
  const start = await (await import('../bench/start-from.ts')).startFrom(system, flags, flags.seed ?? randomSeed())
  return playSetup(system, start.flags, start.setup)
}

/** Without a setup, it opens Home. */
function playSetup(system: System, flags: Flags, setup: GameSetup | null): Promise<number | void> {
  return withBotLogs(system, flags, async () => {
    if (setup && flags.quiet)
      return (await import('../bench/watch-quietly.ts')).watchQuietly(system, flags, setup)
    return present(system, flags, async () => setup ? screenOf(setup, flags) : { name: 'home' })
  })
}

function refuseNeedlessRivals(flags: Flags, { match }: GameRecord): void {
  if (!match?.seats.some(isOwnBot))
    refuseAny(flags, ['rival'], 'is only for a round against a bot of your own')
}

export async function continueGame(system: System, flags: Flags, target: string | undefined): Promise<void> {
  return withBotLogs(system, flags, () => present(system, flags, async (store) => {
    const game = target === undefined ? await store.newestUnfinished() : await findGame(system, store, target)
    if (game === null)
      throw new Refusal('there is no unfinished game to continue.')
    const { id, record } = game
    if (record.match && hasRemotePeople(record.match))
      throw new Refusal(`${id ?? 'that'} was played live, so it cannot be continued alone; replay it instead.`)
    if (id === null ? record.cause !== null : !await canContinue(store, { id, record }))
      throw new Refusal(`${id ?? 'that'} is a finished game; replay it or race it instead.`)
    refuseNeedlessRivals(flags, record)
    if (lacksBots(record, playersOf(flags)))
      throw new Refusal(`say where that round's bots are, as in: ${continueCommand(id ?? 'FILE', record, [])}`)
    return screenToContinue(game, new Date())
  }))
}

export async function race(system: System, flags: Flags, target: string | undefined): Promise<void> {
  return withBotLogs(system, flags, () => present(system, flags, async (store) => {
    const { id, record } = await findGame(system, store, target)
    refuseNeedlessRivals(flags, record)
    return screenToRace({ ...record, imported: record.imported || id === null }, new Date(), playersOf(flags))
  }))
}
