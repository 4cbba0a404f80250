// Checks the word that a guest gives.
import { randomInt } from 'node:crypto'
import { randomWord } from '../../records/id.ts'
import { LOBBY_LETTERS } from '../link.ts'
import { type Dismissal, type Hello, VERSION } from '../protocol.ts'

const CHANGING_LETTERS = 5
const MINUTE_MS = 60_000
/** Wrong guesses allowed per minute. Even someone who knew the last word has 28 million to try, which takes months. */
const MAX_GUESSES_FROM_ONE = 10
const MAX_GUESSES_FROM_ALL = 100

export class Gate {
  word = randomWord(LOBBY_LETTERS + CHANGING_LETTERS, randomInt)
  private wrongGuesses: { address: string, at: number }[] = []
  /** Each key that was let in, with its word. It can reconnect with that word, whatever others have guessed. */
  private readonly admitted = new Set<string>()

  changeWord(): void {
    this.word = this.word.slice(0, LOBBY_LETTERS) + randomWord(CHANGING_LETTERS, randomInt)
  }

  /** Why a guest is refused, or `null` if it may come in. */
  judge({ word, version, key }: Hello, address: string, now: number): Dismissal | null {
    const keyAndWord = `${key} ${word}`
    if (!this.admitted.has(keyAndWord)) {
      if (this.isBlocked(address, now))
        return 'guesses'
      if (word !== this.word) {
        this.wrongGuesses.push({ address, at: now })
        return 'word'
      }
    }
    if (version !== VERSION)
      return 'version'
    this.admitted.add(keyAndWord)
    return null
  }

  private isBlocked(address: string, now: number): boolean {
    this.wrongGuesses = this.wrongGuesses.filter(({ at }) => now - at < MINUTE_MS)
    return this.wrongGuesses.length >= MAX_GUESSES_FROM_ALL
      || this.wrongGuesses.filter(guess => guess.address === address).length >= MAX_GUESSES_FROM_ONE
  }
}
