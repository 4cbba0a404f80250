import { type RunPlan, type Played, seedOf } from '../plan.ts'
import { REPORTED, TAKEN, WANTED } from './tasks.ts'
import type { Thread, ThreadEvents } from './thread.ts'

export interface PoolOptions {
  jobs: number
  /** The modules that each thread needs. */
  files: readonly string[]
  openThread: (events: ThreadEvents) => Thread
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
  const { jobs, files, openThread, onStart, onGame, signal } = options
  const numbers = new Int32Array(new SharedArrayBuffer([TAKEN, REPORTED, WANTED].length * Int32Array.BYTES_PER_ELEMENT))
  numbers[WANTED] = plan.games
  const unreported = new Map<number, Played[]>()
  const threads: Thread[] = []
  let failure: { error: unknown } | undefined

  return new Promise<void>((resolve, reject) => {
    function failAt(number: number, error: unknown): void {
      if (number > numbers[WANTED])
        return
      failure = { error }
      Atomics.store(numbers, WANTED, number - 1)
      report()
    }

    function report(): void {
      for (let next; (next = numbers[REPORTED] + 1) <= numbers[WANTED] && unreported.has(next);) {
        try {
          onGame(unreported.get(next)!, next)
        }
        catch (error) {
          return failAt(next, error)
        }
        unreported.delete(next)
        Atomics.store(numbers, REPORTED, next)
      }
      if (numbers[REPORTED] >= numbers[WANTED])
        return failure ? reject(failure.error) : resolve()
    }

    function onEnded(number: number, played: Played[]): void {
      unreported.set(number, played)
      report()
    }

    async function start(): Promise<void> {
      const events = { seedOf: (number: number) => number === 0 ? null : seedOf(plan, number), onGame: onEnded }
      while (threads.length < Math.min(jobs, plan.games))
        threads.push(openThread(events))
      await Promise.all(threads.map(thread => thread.load(files)))
      onStart?.()
      for (const thread of threads)
        thread.play({ plan, numbers }).catch(error => failAt(thread.pulse.game, error))
    }

    signal?.addEventListener('abort', () => resolve())
    start().catch(reject)
  }).finally(() => {
    Atomics.store(numbers, WANTED, 0)
    return Promise.all(threads.map(thread => thread.close()))
  })
}
