/** Leaves out `0`, `o`, `1`, `l` and `i`, which are easy to confuse when someone reads out or types an ID or a seed. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789'

function randomWord(length: number): string {
  return Array.from({ length }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join('')
}

export const newId = (): string => randomWord(8)
export const randomSeed = (): string => randomWord(6)

/** The IDs of the rounds of one match begin with the same six characters. */
export const matchOf = (id: string): string => id.slice(0, 6)
export const nextRoundId = (id: string): string => matchOf(id) + randomWord(2)
