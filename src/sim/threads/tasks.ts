// What a thread can be asked to do. The input and the result of each task are plain data.
import { setImmediate, setTimeout } from 'node:timers/promises'
import { sourceOf } from '../../modes/bot-source.ts'
import { isLevel } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { keepBots, type MoveRequest } from '../../players/remote.ts'
import { seatLevelBot } from '../../players/seated-bot.ts'
import { createQueue } from '../../records/queue.ts'
import type { MeasuredBot } from '../answers.ts'
import { subjectOf } from '../fault.ts'
import { type ImportModule, loadMaker, placeOf } from '../module.ts'
import { type OnOwedEnd, seatServerBot } from '../network/server-bot.ts'
import type { Server } from '../network/server.ts'
import { type OwnBot, seatOwnBot } from '../own-bot.ts'
import { type RunPlan, type Played, playNumber } from '../plan.ts'
import type { GameCounter } from './counter.ts'
import { LOADING, type Pulse } from './pulse.ts'

/** How far a thread may run ahead of the last reported game. The results of the games between wait in memory. */
const MAX_LEAD = 1000
/** How many of a thread's latest moves tell how long its next one will take. */
const TIMED_MOVES = 5
/** A move that still has this much of its time is always started, so a bot that has become quicker can show it. */
const FRESH_SHARE = 0.9

/** A move for `serve`, which had `limitMs` in all and is due at the time `deadline`. */
interface DueMove {
  request: MoveRequest
  deadline: number
  limitMs: number
}

/** The user's modules and servers. */
export interface BotSettings {
  files: readonly Player[]
  servers: readonly Server[]
  /** The timeout for a module's move, in ms. 0 means no limit. */
  limit: number
  /** The timeout for loading a module, and for making its bot. These may take longer than a move. */
  startLimit: number
}

export interface TaskOptions {
  settings: BotSettings
  pulse: Pulse
  counter: GameCounter
  importModule: ImportModule
  onGame?: (number: number, played: Played[]) => void
  onOwedEnd?: OnOwedEnd
}

export type Tasks = ReturnType<typeof createTasks>

export function createTasks({ settings, pulse, counter, importModule, onGame, onOwedEnd }: TaskOptions) {
  const modules = new Map<Player, OwnBot>()
  const remoteBots = keepBots(seatBot)
  // The pulse can time only one move at once, and the window may have several games.
  const queue = createQueue()
  let moveTimes: number[] = []

  async function load(files: readonly Player[]): Promise<void> {
    for (const file of files) {
      const index = settings.files.indexOf(file)
      const timer: OwnBot['timer'] = {
        start: (tick, task) => pulse.start(index, tick, task === 'move' ? settings.limit : settings.startLimit),
        stop: () => pulse.stop(),
      }
      timer.start(LOADING, 'make')
      const make = await loadMaker(sourceOf(file), importModule).finally(timer.stop)
      modules.set(file, { subject: subjectOf(file, settings.files), make, placeOf, timer })
    }
  }

  function seatBot(who: Player, seat: number, players: readonly Player[] = []): MeasuredBot {
    if (isLevel(sourceOf(who)))
      return seatLevelBot(sourceOf(who), seat)
    const server = settings.servers.find(each => each.who === who)
    return server ? seatServerBot(server, seat, players, onOwedEnd) : seatOwnBot(modules.get(who)!, seat)
  }

  /** Plays the next game that no thread has taken, until none is left. */
  async function play(plan: RunPlan): Promise<void> {
    for (let number: number; (number = counter.take()) <= counter.wanted;) {
      pulse.game = number
      const isCancelled = () => number > counter.wanted
      while (number > counter.reported + MAX_LEAD && !isCancelled())
        await setTimeout(1)
      const played = await playNumber({ ...plan, isCancelled }, number, seatBot)
      // Let the bot's pending callbacks run, so that an error in one is blamed on this game.
      await setImmediate()
      onGame?.(number, played)
    }
  }

  /**
   * For `serve`. It is not queued, so a bot that awaits something does not delay other games.
   * A move that would probably be late is skipped, because it would make the moves behind it late too.
   */
  async function thinkBy({ request, deadline, limitMs }: DueMove) {
    const startedAt = Date.now()
    const medianMs = moveTimes.toSorted((a, b) => a - b)[Math.floor(moveTimes.length / 2)] ?? 0
    if (deadline - startedAt <= Math.min(medianMs, FRESH_SHARE * limitMs))
      return null
    const move = await remoteBots.think(request)
    moveTimes = [...moveTimes, Date.now() - startedAt].slice(-TIMED_MOVES)
    return move
  }

  return {
    load,
    play,
    thinkBy,
    forget: remoteBots.forget,
    think: (request: MoveRequest) => queue.add(() => remoteBots.think(request)),
    retire: (request: MoveRequest) => queue.add(() => remoteBots.retire(request)),
  }
}
