import { type RunPlan, type Played, seedOf } from '../plan.ts'
import type { ThreadEvents, ThreadGroup } from './thread.ts'

export interface PoolOptions {
  jobs: number
  /** The modules that each thread needs. */
  files: readonly string[]
  openThreads: (count: number, events: ThreadEvents) => ThreadGroup
  /** Called when every thread has loaded its modules. */
  onStart?: () => void
  /** Called for each game, in the order of their numbers. If it throws, the run ends. */
  onGame: (played: Played[], number: number) => void
  /** Cancels the running games, and resolves the run. */
  signal?: AbortSignal
}

/**
 * Plays a plan on several threads, with the same result as on one. If game N fails, the games before N are finished
 * and reported, the later ones are not, and the promise rejects with the error of game N.
 */
export function playPlan(plan: RunPlan, options: PoolOptions): Promise<void> {
  const { jobs, files, openThreads, onStart, onGame, signal } = options
  const unreported = new Map<number, Played[]>()
  let [reported, wanted] = [0, plan.games]
  let group: ThreadGroup | undefined
  let failure: { error: unknown } | undefined

  return new Promise<void>((resolve, reject) => {
    function failAt(number: number, error: unknown): void {
      if (number > wanted)
        return
      failure = { error }
      wanted = number - 1
      report()
    }

    function report(): void {
      for (let next; (next = reported + 1) <= wanted && unreported.has(next); reported = next) {
        try {
          onGame(unreported.get(next)!, next)
        }
        catch (error) {
          return failAt(next, error)
        }
        unreported.delete(next)
      }
      group?.setCounter(reported, wanted)
      if (reported >= wanted)
        return failure ? reject(failure.error) : resolve()
    }

    function onEnded(number: number, played: Played[]): void {
      unreported.set(number, played)
      report()
    }

    async function start(): Promise<void> {
      const events = { seedOf: (number: number) => number === 0 ? null : seedOf(plan, number), onGame: onEnded }
      group = openThreads(Math.min(jobs, plan.games), events)
      group.setCounter(reported, wanted)
      await Promise.all(group.threads.map(thread => thread.load(files)))
      onStart?.()
      for (const thread of group.threads)
        thread.play(plan).catch(error => failAt(thread.game(), error))
    }

    signal?.addEventListener('abort', () => resolve())
    start().catch(reject)
  }).finally(() => {
    wanted = 0
    group?.setCounter(reported, wanted)
    return group?.close()
  })
}
