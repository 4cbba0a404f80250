// Who may come into a lobby.
import { randomInt } from 'node:crypto'
import { randomWord } from '../../records/id.ts'
import { type Dismissal, type Hello, VERSION } from '../protocol.ts'

const WORD_LENGTH = 6
const MINUTE_MS = 60_000
/** In a minute. At this rate, finding one of the 887 million words takes years. */
const MAX_GUESSES_FROM_ONE = 10
const MAX_GUESSES_FROM_ALL = 100

export class Gate {
  readonly word = randomWord(WORD_LENGTH, randomInt)
  private wrongGuesses: { address: string, at: number }[] = []
  /** Those who have been let in can always reconnect, whatever others have guessed from the same address. */
  private readonly knownKeys = new Set<string>()

  /** Why a guest is refused, or `null` if it may come in. */
  judge({ word, version, key }: Hello, address: string, now = performance.now()): Dismissal | null {
    this.wrongGuesses = this.wrongGuesses.filter(({ at }) => now - at < MINUTE_MS)
    const isBlocked = this.wrongGuesses.length >= MAX_GUESSES_FROM_ALL
      || this.wrongGuesses.filter(guess => guess.address === address).length >= MAX_GUESSES_FROM_ONE
    if (isBlocked && !(this.knownKeys.has(key) && word === this.word))
      return 'guesses'
    if (word !== this.word) {
      this.wrongGuesses.push({ address, at: now })
      return 'word'
    }
    if (version !== VERSION)
      return 'version'
    this.knownKeys.add(key)
    return null
  }
}
