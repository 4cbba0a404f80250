/** Indexes into the shared memory. */
const [TAKEN, REPORTED, WANTED] = [0, 1, 2]

/** Gives each of a plan's game numbers to one thread. It is in memory that the threads share. */
export class GameCounter {
  constructor(readonly cells: Int32Array = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT))) {}

  /** The last game that has been reported. */
  get reported(): number { return Atomics.load(this.cells, REPORTED) }
  /** The last game that is wanted. Later ones are cancelled. */
  get wanted(): number { return Atomics.load(this.cells, WANTED) }

  /** The next game that no thread has taken. */
  take(): number {
    return Atomics.add(this.cells, TAKEN, 1) + 1
  }

  set(reported: number, wanted: number): void {
    Atomics.store(this.cells, REPORTED, reported)
    Atomics.store(this.cells, WANTED, wanted)
  }
}
