import { type Plan, type Played, seedOf } from '../plan.ts'
import { REPORTED, TAKEN, WANTED } from './tasks.ts'
import type { Thread, ThreadEvents } from './thread.ts'

export interface PoolOptions {
  jobs: number
  /** The modules that each thread needs. */
  files: readonly string[]
  openThread: (events: ThreadEvents) => Thread
  /** Every thread is ready, and the first game begins. */
  onStart?: () => void
  /** Hears of each game in the order of their numbers. It may throw, which ends the run. */
  onGame: (played: Played[], number: number) => void
  /** Ends the run with the games that have been heard of. */
  signal?: AbortSignal
}

/**
 * Plays a plan on several threads, with the same course as on one: when a game fails, those before it are finished and
 * heard of, none after it is, and the promise rejects with the error of the first that failed.
 */
export function playPlan(plan: Plan, { jobs, files, openThread, onStart, onGame, signal }: PoolOptions): Promise<void> {
  const numbers = new Int32Array(new SharedArrayBuffer([TAKEN, REPORTED, WANTED].length * Int32Array.BYTES_PER_ELEMENT))
  numbers[WANTED] = plan.games
  const early = new Map<number, Played[]>()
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
      for (let next; (next = numbers[REPORTED] + 1) <= numbers[WANTED] && early.has(next);) {
        try {
          onGame(early.get(next)!, next)
        }
        catch (error) {
          return failAt(next, error)
        }
        early.delete(next)
        Atomics.store(numbers, REPORTED, next)
      }
      if (numbers[REPORTED] >= numbers[WANTED])
        return failure ? reject(failure.error) : resolve()
    }

    function onEnded(number: number, played: Played[]): void {
      early.set(number, played)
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
