import type { Direction } from '../../engine/types.ts'
import type { MoveRequest } from '../../players/remote.ts'
import type { Thread } from '../threads/thread.ts'

/** A thread that is this late with a move is taken to be stuck. */
const STUCK_AFTER_MS = 2000

/** Starts a thread, and resolves when its bot is loaded. `onHalt` is called if the thread crashes later. */
export type LoadThread = (onHalt: (error: Error) => void) => Promise<Thread>

/** A thread for `serve`. If its bot crashes or hangs, the next move starts a new one. */
export class MoveThread {
  /** How many moves it has been asked for and has not answered, including late ones. */
  backlog = 0
  private thread: Promise<Thread> | null = null
  private hasLoaded = false

  constructor(private readonly load: LoadThread, private readonly onProblem: (message: string) => void) {}

  start(): Promise<Thread> {
    if (this.thread)
      return this.thread
    const thread: Promise<Thread> = this.load(error => this.giveUp(thread, error.message))
    thread.then(() => { this.hasLoaded = true }, (error: Error) => this.giveUp(thread, error.message))
    return this.thread = thread
  }

  /** Resolves to `null` if no move came within `limitMs`. */
  async move(request: MoveRequest, limitMs: number): Promise<Direction | null> {
    const deadline = Date.now() + limitMs
    const thread = this.start()
    this.backlog++
    return new Promise((resolve, reject) => {
      let timer = setTimeout(() => {
        resolve(null)
        // Loading has a limit of its own, so the extra time starts only after it.
        thread.then(() => { timer = setTimeout(onStuck, STUCK_AFTER_MS) }, () => {})
      }, limitMs)
      const onStuck = () => this.giveUp(thread, `the bot is stuck in the game ${request.options.seed}`)
      void thread.then(({ thinkBy }) => thinkBy({ request, deadline, limitMs })).then(resolve, reject).finally(() => {
        clearTimeout(timer)
        if (thread === this.thread)
          this.backlog--
      })
    })
  }

  /** Drops the bot of one game. */
  forget(id: string): void {
    this.thread?.then(thread => thread.forget(id)).catch(() => {})
  }

  async close(): Promise<void> {
    const { thread } = this
    this.thread = null
    this.backlog = 0
    await thread?.then(({ close }) => close(), () => {})
  }

  private giveUp(thread: Promise<Thread>, why: string): void {
    if (thread !== this.thread)
      return
    // If the first load fails, the command ends with that error.
    if (this.hasLoaded)
      this.onProblem(`${why.replace(/\.$/, '')}. It will be loaded again.`)
    void this.close()
  }
}

/** The thread with the smallest backlog. Idle threads take turns. */
export function pickThread(threads: MoveThread[]): MoveThread {
  threads.push(...threads.splice(0, 1))
  return threads.reduce((best, thread) => thread.backlog < best.backlog ? thread : best)
}
