/** Leaves out `0`, `o`, `1`, `l` and `i`, which are easy to confuse when someone reads out or types an ID or a seed. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789'

/** `pick` gives a whole number below its argument. */
export function randomWord(length: number, pick = (count: number) => Math.floor(Math.random() * count)): string {
  return Array.from({ length }, () => LETTERS[pick(LETTERS.length)]).join('')
}

export const newId = (): string => randomWord(8)
export const randomSeed = (): string => randomWord(6)

/** The IDs of the rounds of one match begin with the same six characters. */
export const matchOf = (id: string): string => id.slice(0, 6)
export const nextRoundId = (id: string): string => matchOf(id) + randomWord(2)

/** A host and its guests know a round by its ID alone, so these count up. A random ending could come twice. */
export function nextLiveRoundId(id: string): string {
  const next = LETTERS.indexOf(id[6]) * LETTERS.length + LETTERS.indexOf(id[7]) + 1
  return matchOf(id) + LETTERS[Math.floor(next / LETTERS.length) % LETTERS.length] + LETTERS[next % LETTERS.length]
}

/** A guest's ID for a live round. It differs from the host's, since two terminals may share one data folder. */
export function guestRoundId(hostId: string, seat: number | null): string {
  const first = LETTERS.at(LETTERS.indexOf(hostId[0]) - (seat ?? 0))
  return first + hostId.slice(1)
}
