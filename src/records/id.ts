/** No `0`, `o`, `1`, `l` or `i`: an ID or a seed gets read aloud and typed again. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789'

function randomWord(length: number): string {
  return Array.from({ length }, () => LETTERS[Math.floor(Math.random() * LETTERS.length)]).join('')
}

export const newId = (): string => randomWord(8)
export const randomSeed = (): string => randomWord(6)
