/** Indexes into the shared memory. */
const [BEAT, LIMIT, GAME, TICK, BOT] = [0, 1, 2, 3, 4]

/** The tick of a bot whose module is still loading. */
export const LOADING = -1

/** What a thread is doing. It is in shared memory, because a thread that is stuck in a bot cannot send a message. */
export class Pulse {
  constructor(readonly cells: Int32Array = new Int32Array(new SharedArrayBuffer(5 * Int32Array.BYTES_PER_ELEMENT))) {}

  get game(): number { return this.cells[GAME] }
  set game(number: number) { this.cells[GAME] = number }
  get tick(): number { return this.cells[TICK] }
  /** The index, in the list of files, of the bot that ran last. */
  get bot(): number { return this.cells[BOT] }

  start(bot: number, tick: number, limitMs: number): void {
    const { cells } = this
    cells[BEAT]++
    cells[BOT] = bot
    cells[TICK] = tick
    cells[LIMIT] = limitMs
  }

  stop(): void {
    this.cells[LIMIT] = 0
  }

  /**
   * Polls from another thread until a bot has exceeded its timeout.
   * It counts polls instead of reading a clock, so the time that the process is suspended does not count.
   */
  watch(periodMs: number, onLate: (limitMs: number) => void): void {
    let [seen, waited] = [-1, 0]
    const timer = setInterval(() => {
      const [limit, beat] = [Atomics.load(this.cells, LIMIT), Atomics.load(this.cells, BEAT)]
      waited = beat === seen ? waited + periodMs : 0
      seen = beat
      if (limit > 0 && waited >= limit) {
        clearInterval(timer)
        onLate(limit)
      }
    }, periodMs)
  }
}
