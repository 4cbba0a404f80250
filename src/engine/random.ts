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
