// What a thread can be asked to do. All that goes in or comes out is plain data.
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Level } from '../../bots/index.ts'
import type { Direction } from '../../engine/types.ts'
import type { Engine } from '../../engine/engine.ts'
import { sourceOf } from '../../modes/bot-source.ts'
import { engineAt } from '../../modes/game-setup.ts'
import { isLevel } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { createQueue } from '../../records/queue.ts'
import { type OnOwedEnd, seatServerBot, type ServerTimes } from '../battlesnake/server-bot.ts'
import type { Server } from '../battlesnake/server.ts'
import { subjectOf } from '../fault.ts'
import { type ImportModule, loadMaker, placeOf } from '../module.ts'
import { seatOwnBot, type OwnBot } from '../own-bot.ts'
import { type Plan, type Played, playNumber } from '../plan.ts'
import { seatLevelBot, type SeatedBot } from '../seated-bot.ts'
import { LOADING, type Pulse } from './pulse.ts'

/** How many games may end before an earlier one has been reported. They wait in memory. */
const MAX_LEAD = 1000
/** The places of the numbers that the threads of a plan share: the last taken, the last reported, the last wanted. */
export const [TAKEN, REPORTED, WANTED] = [0, 1, 2]

/** The player's own bots, and how long they may take. */
export interface Cast {
  files: readonly string[]
  /** For a module's move, in ms. 0 is no limit. */
  limit: number
  /** For loading a module, and for making its bot. A short limit on a move must not apply to these. */
  startLimit: number
  servers: readonly Server[]
  serverTimes: ServerTimes
}

export interface Question extends Pick<Engine, 'options'> {
  /** Of one player in one game. */
  id: number
  who: Player
  seat: number
  position: ReturnType<Engine['position']>
}

export interface Surroundings {
  cast: Cast
  pulse: Pulse
  importModule: ImportModule
  onGame: (number: number, played: Played[]) => void
  onOwedEnd?: OnOwedEnd
}

export interface Tasks {
  load: (files: readonly string[]) => Promise<void>
  /** One move of a game that is played elsewhere. */
  think: (question: Question) => Promise<Direction>
  retire: (id: number) => Promise<void>
  /** Takes one game of a plan after another, until none is left. */
  play: (job: { plan: Plan, numbers: Int32Array }) => Promise<void>
}

export function createTasks({ cast, pulse, importModule, onGame, onOwedEnd }: Surroundings): Tasks {
  const bots = new Map<string, OwnBot>()
  const seated = new Map<number, SeatedBot>()
  // The pulse can follow one move at a time, and the window may have several games.
  const queue = createQueue()

  async function load(files: readonly string[]): Promise<void> {
    const limits = { move: cast.limit, make: cast.startLimit }
    for (const file of files) {
      const place = cast.files.indexOf(file)
      const timer: OwnBot['timer'] = {
        start: (tick, task) => pulse.start(place, tick, limits[task]),
        stop: () => pulse.stop(),
      }
      pulse.start(place, LOADING, cast.startLimit)
      const make = await loadMaker(sourceOf(file), importModule).finally(timer.stop)
      bots.set(file, { subject: subjectOf(file, cast.files), make, placeOf, timer })
    }
  }

  function seatBot(who: Player, seat: number, players: readonly Player[] = []): SeatedBot {
    if (isLevel(sourceOf(who)))
      return seatLevelBot(Number(sourceOf(who)) as Level, seat)
    const server = cast.servers.find(each => each.who === who)
    return server ? seatServerBot(server, seat, players, cast.serverTimes, onOwedEnd) : seatOwnBot(bots.get(who)!, seat)
  }

  async function think({ id, who, seat, options, position }: Question): Promise<Direction> {
    if (!seated.has(id))
      seated.set(id, seatBot(who, seat))
    return seated.get(id)!.move(engineAt(options, position))
  }

  async function play({ plan, numbers }: { plan: Plan, numbers: Int32Array }): Promise<void> {
    for (let number: number; (number = Atomics.add(numbers, TAKEN, 1) + 1) <= Atomics.load(numbers, WANTED);) {
      pulse.game = number
      const isCancelled = () => number > Atomics.load(numbers, WANTED)
      while (number > Atomics.load(numbers, REPORTED) + MAX_LEAD && !isCancelled())
        await setTimeout(1)
      const played = await playNumber({ ...plan, isCancelled }, number, seatBot)
      // What a bot has left to do, or to fail at, belongs to this game.
      await setImmediate()
      onGame(number, played)
    }
  }

  return {
    load,
    think: question => queue.add(() => think(question)),
    retire: id => queue.add(async () => void seated.delete(id)),
    play,
  }
}
