import seedrandom from 'seedrandom'

export type Random = () => number

/**
 * A generator of numbers in [0, 1). Each named stream of a seed is independent of the others.
 *
 * seedrandom repeats a short key and keeps one byte of each character, so given the bare text it
 * would make `1` and `11` the same game, and `中` and `-`. Hence the UTF-8 bytes and the end mark.
 */
export function createRandom(seed: string, stream?: string): Random {
  const key = `${String.fromCharCode(...new TextEncoder().encode(seed))}\0`
  return seedrandom(stream === undefined ? key : `${stream}\0${key}`)
}

interface Draw {
  readonly value: number
  next: Draw | null
}

/** A position in one random stream. The draws form a linked list that clones share, so cloning copies nothing. */
export class Draws {
  /** Created on the first draw, since seeding takes as long as a thousand ticks. */
  private source: { random: Random | null } = { random: null }
  private last: Draw = { value: Number.NaN, next: null }

  constructor(private readonly seed: string, private readonly stream?: string) {}

  /** With the same seed, the clone continues from here. With another seed, it starts that seed's stream. */
  clone(seed: string): Draws {
    const copy = new Draws(seed, this.stream)
    if (seed === this.seed) {
      copy.source = this.source
      copy.last = this.last
    }
    return copy
  }

  next(): number {
    const random = this.source.random ??= createRandom(this.seed, this.stream)
    this.last = this.last.next ??= { value: random(), next: null }
    return this.last.value
  }
}
