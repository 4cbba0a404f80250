import { availableParallelism, constants } from 'node:os'
import type { Plan } from '../sim/plan.ts'
import { playPlan, type PoolOptions } from '../sim/threads/pool.ts'
import { castOf, isDebugged, openThread } from './bots.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

/** Plays until all games are done, one fails, or a signal comes. Resolves to 0, or to the signal's exit status. */
export async function runPlan(system: System, flags: Flags, plan: Plan, on: Pick<PoolOptions, 'onStart' | 'onGame'>) {
  const cast = await castOf(system, flags, [...plan.bots, ...plan.rivals])
  // Many servers keep the state of one game, or have one thread and would be late for a second game.
  const jobs = isDebugged() ? 1 : flags.jobs ?? (cast.servers.length > 0 ? 1 : availableParallelism())
  const controller = new AbortController()
  const { signal } = controller
  const stop = (name: NodeJS.Signals) => controller.abort(128 + constants.signals[name])
  STOP_SIGNALS.forEach(name => process.on(name, stop))
  try {
    await playPlan(plan, { ...on, jobs, signal, files: cast.files, openThread: on => openThread(system, cast, on) })
  }
  finally {
    STOP_SIGNALS.forEach(name => process.off(name, stop))
  }
  return Number(signal.reason ?? 0)
}
