// How a flag's value is read, and the message for a value that is not allowed.
import { Option } from 'commander'
import { MAX_SEED_LENGTH, MAX_SPEED, MIN_SPEED } from '../../engine/options.ts'
import { isDay, localDay } from '../../modes/days.ts'
import { type SpeedName, SPEEDS } from '../../modes/index.ts'
import { LEVEL_NAMES } from '../../modes/series.ts'
import { Refusal, suggestion } from '../refusal.ts'

export function listOf(words: readonly string[]): string {
  return `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`
}

interface Check {
  expected: string
  /** Returns `undefined` for a value that is not allowed. */
  read: (text: string) => unknown
  /** The words to suggest when the value looks like a typo. */
  names?: readonly string[]
}

export function checked(flags: string, description: string, { expected, read, names = [] }: Check): Option {
  const option = new Option(flags, description)
  return option.argParser((text) => {
    const value = read(text)
    if (value !== undefined)
      return value
    const shown = text.length > 40 ? `${text.slice(0, 40)}...` : text
    throw new Refusal(`${option.long} must be ${expected}, not "${shown}".${suggestion(text, names)}`)
  })
}

export function oneOf(flags: string, description: string, names: readonly string[]): Option {
  const read = (text: string) => names.find(name => name === text.toLowerCase())
  return checked(flags, `${description}: ${listOf(names)}`, { expected: listOf(names), read, names })
}

function numberIn(text: string, form: RegExp, min: number, max: number): number | undefined {
  return form.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined
}

export function whole(min: number, max: number): Check {
  return { expected: `a whole number from ${min} to ${max}`, read: text => numberIn(text, /^\d+$/, min, max) }
}

export const NAME: Check = { expected: 'a name', read: text => text || undefined }

export const SPEED: Check = {
  expected: `${Object.keys(SPEEDS).join(', ')} or a number from ${MIN_SPEED} to ${MAX_SPEED}`,
  names: Object.keys(SPEEDS),
  read: text => Object.hasOwn(SPEEDS, text.toLowerCase())
    ? SPEEDS[text.toLowerCase() as SpeedName]
    : numberIn(text, /^\d+(\.\d+)?$/, MIN_SPEED, MAX_SPEED),
}

export const LEVEL: Check = {
  expected: '1, 2, 3, 4, easy, normal, hard or expert',
  names: Object.values(LEVEL_NAMES),
  read: text => [1, 2, 3, 4].find(level => [String(level), LEVEL_NAMES[level]].includes(text.toLowerCase())),
}

export const SEED: Check = {
  expected: `1 to ${MAX_SEED_LENGTH} characters long`,
  read: text => text.length > 0 && text.length <= MAX_SEED_LENGTH ? text : undefined,
}

export const DAY: Check = {
  expected: 'today or an earlier date, written YYYY-MM-DD',
  read: text => isDay(text) && text <= localDay(new Date()) ? text : undefined,
}

export const KEYS: Check = {
  expected: 'four different characters, for up, left, down and right',
  read(text) {
    const keys = text.normalize().toLowerCase()
    return /^[^\s\p{C}]{4}$/u.test(keys) && new Set(keys).size === 4 ? keys : undefined
  },
}
