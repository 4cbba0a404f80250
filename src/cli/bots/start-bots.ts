// Starts the modules and servers that the command line gave.
import { url as debuggerUrl } from 'node:inspector'
import { availableParallelism, constants } from 'node:os'
import { resolve } from 'node:path'
import { DEFAULT_TIMEOUT_MS } from '../../battlesnake/state.ts'
import { isServer, sourceOf } from '../../modes/bot-source.ts'
import { isOwnBot } from '../../modes/series.ts'
import type { Player } from '../../modes/setup.ts'
import { seatServerBot } from '../../sim/network/server-bot.ts'
import { greet } from '../../sim/network/server.ts'
import type { RunPlan } from '../../sim/plan.ts'
import { GameCounter } from '../../sim/threads/counter.ts'
import { playPlan, type PoolOptions } from '../../sim/threads/pool.ts'
import { Pulse } from '../../sim/threads/pulse.ts'
import { type BotSettings, createTasks } from '../../sim/threads/tasks.ts'
import { startThreads, type Thread, type ThreadEvents, type ThreadGroup } from '../../sim/threads/thread.ts'
import { writeLog } from '../../terminal/console.ts'
import type { Flags } from '../flags/flags.ts'
import type { System } from '../system.ts'

const MODULE_LIMIT_MS = 10_000
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

const isDebugged = () => debuggerUrl() !== undefined

/**
 * Greets the servers among the players, and throws a `BotError` if one does not answer.
 * `gameTimeout` is the time that they have for a move, unless the flags give another.
 */
export async function prepareBots(
  system: System,
  { timeout, quiet }: Flags,
  players: readonly Player[],
  gameTimeout = DEFAULT_TIMEOUT_MS,
) {
  const own = [...new Set(players.filter(who => isOwnBot(sourceOf(who))))]
  const files = own.filter(who => !isServer(who))
  files.forEach(file => system.dev?.watch(resolve(sourceOf(file))))
  const limitOr = (usual: number) => isDebugged() ? 0 : timeout ?? usual
  // `--quiet` plays one game in a shell, where Ctrl-C can end it.
  const limit = limitOr(quiet ? 0 : MODULE_LIMIT_MS)
  const times = { timeout: timeout || gameTimeout, limit: limitOr(gameTimeout) }
  const servers = await Promise.all(own.filter(isServer).map(async who => ({ ...await greet(who), ...times })))
  const settings: BotSettings = { files, limit, startLimit: limit && Math.max(limit, MODULE_LIMIT_MS), servers }

  /** Under a debugger the work stays on the main thread, because some debuggers see no other. */
  function openThreads(count: number, events: ThreadEvents): ThreadGroup {
    if (!isDebugged())
      return startThreads({ ...events, file: system.threadFile, settings, count, onLog: writeLog })
    const [pulse, counter] = [new Pulse(), new GameCounter()]
    const tasks = createTasks({ ...events, settings, pulse, counter, importModule: system.importModule })
    const threads = [{ ...tasks, game: () => pulse.game }]
    return { threads, setCounter: (reported, wanted) => counter.set(reported, wanted), close: async () => {} }
  }

  function openThread(events: ThreadEvents): Thread {
    const { threads: [thread], close } = openThreads(1, events)
    return { ...thread, close }
  }

  function seatServer(who: Player, seat: number) {
    const server = servers.find(each => each.who === who)
    return server && seatServerBot(server, seat, players)
  }

  return { files, servers, openThreads, openThread, seatServer }
}

/** Runs a task that ends when its signal is aborted, by Ctrl-C or SIGTERM. Resolves to 0, or to that exit status. */
export async function untilStopped(task: (signal: AbortSignal) => Promise<void>): Promise<number> {
  const controller = new AbortController()
  const stop = (name: NodeJS.Signals) => controller.abort(128 + constants.signals[name])
  STOP_SIGNALS.forEach(name => process.on(name, stop))
  await task(controller.signal).finally(() => STOP_SIGNALS.forEach(name => process.off(name, stop)))
  return Number(controller.signal.reason ?? 0)
}

type RunEvents = Pick<PoolOptions, 'onStart' | 'onGame'>

/** Plays until all games are done, one fails, or a signal comes. Resolves to 0, or to the signal's exit status. */
export async function runPlan(system: System, flags: Flags, plan: RunPlan, events: RunEvents) {
  const players = [...plan.bots, ...plan.rivals]
  const { files, servers, openThreads } = await prepareBots(system, flags, players, plan.setup.timeout)
  // Many servers keep the state of one game, or have one thread and would be late for a second game.
  const jobs = isDebugged() ? 1 : flags.jobs ?? (servers.length > 0 ? 1 : availableParallelism())
  return untilStopped(signal => playPlan(plan, { ...events, jobs, signal, files, openThreads }))
}
