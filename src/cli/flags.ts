import { Option } from 'commander'
import type { Level } from '../bots/index.ts'
import { MAX_SEED_LENGTH, MAX_SIDE, MAX_SPEED, MIN_SIDE, MIN_SPEED } from '../engine/options.ts'
import { BUILT_IN_MAZES, type ModeName, MODES, type SizeName, SIZES, type SpeedName, SPEEDS } from '../modes/index.ts'
import { THEME_NAMES, type ThemeName } from '../terminal/theme-names.ts'
import { Refusal } from './refusal.ts'

/** The options of every command, checked one by one. What was not given is absent. */
export interface Flags {
  mode?: ModeName
  maze?: string
  size?: SizeName
  cols?: number
  rows?: number
  speed?: number
  seed?: string
  theme?: ThemeName
  ascii?: true
  color?: false
  window?: true
  open?: false
  watch?: true
  level?: Level
  bot?: string
  ticks?: number
  quiet?: true
  games?: number
  json?: true
  output?: string
}

const MAX_COUNT = 1_000_000_000

function listOf(words: readonly string[]): string {
  return `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`
}

/** `read` returns `undefined` for a value that is not allowed. */
function checked<Value>(flags: string, description: string, expected: string, read: (text: string) => Value | undefined): Option {
  const option = new Option(flags, description)
  return option.argParser((text) => {
    const value = read(text)
    if (value === undefined)
      throw new Refusal(`${option.long} must be ${expected}, not "${text.length > 40 ? `${text.slice(0, 40)}...` : text}".`)
    return value
  })
}

function oneOf(flags: string, description: string, names: readonly string[]): Option {
  return checked(flags, `${description}: ${listOf(names)}`, listOf(names), text => names.find(name => name === text.toLowerCase()))
}

function numberIn(text: string, form: RegExp, min: number, max: number): number | undefined {
  return form.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined
}

function wholeNumber(flags: string, description: string, min: number, max: number): Option {
  return checked(flags, description, `a whole number from ${min} to ${max}`, text => numberIn(text, /^\d+$/, min, max))
}

function path(flags: string, description: string): Option {
  return checked(flags, description, 'a name', text => text || undefined)
}

function readSpeed(text: string): number | undefined {
  const name = text.toLowerCase()
  return Object.hasOwn(SPEEDS, name) ? SPEEDS[name as SpeedName] : numberIn(text, /^\d+(\.\d+)?$/, MIN_SPEED, MAX_SPEED)
}

export function gameOptions(): Option[] {
  const speeds = `${Object.keys(SPEEDS).join(', ')} or a number from ${MIN_SPEED} to ${MAX_SPEED}`
  return [
    oneOf('--mode <mode>', 'the rules', MODES),
    path('--maze <name|file>', `your own maze file, or ${listOf(BUILT_IN_MAZES)}`),
    oneOf('--size <size>', 'the board', Object.keys(SIZES)),
    wholeNumber('--cols <n>', 'the board\'s width, in cells', MIN_SIDE, MAX_SIDE),
    wholeNumber('--rows <n>', 'the board\'s height, in cells', MIN_SIDE, MAX_SIDE),
    checked('--speed <speed>', 'slow, normal, fast, or cells a second', speeds, readSpeed),
    checked('--seed <text>', 'the same seed gives the same food', `1 to ${MAX_SEED_LENGTH} characters long`, text => text.length > 0 && text.length <= MAX_SEED_LENGTH ? text : undefined),
  ]
}

export function viewOptions(): Option[] {
  return [
    oneOf('--theme <theme>', 'the look', THEME_NAMES),
    new Option('--ascii', 'short for --theme ascii'),
    new Option('--no-color', 'send no colour, as NO_COLOR does'),
    new Option('--window', 'play in a browser window'),
    new Option('--no-open', 'with --window: only print the address'),
  ]
}

export function botOptions(): Option[] {
  return [
    wholeNumber('--level <n>', 'the autopilot: 1 greedy, 2 careful, 3 wins (default)', 1, 3),
    path('--bot <file>', 'your own bot: a module that exports () => bot by default'),
  ]
}

export function watchOptions(): Option[] {
  return [
    new Option('--watch', 'let the autopilot play'),
    ...botOptions(),
    wholeNumber('--ticks <n>', 'with --watch: stop after this many ticks', 1, MAX_COUNT),
    new Option('--quiet', 'with --watch: draw nothing, and print the result'),
  ]
}

export const gamesOption = () => wholeNumber('--games <n>', 'how many games (default: 100)', 1, MAX_COUNT)
export const jsonOption = () => new Option('--json', 'print JSON')
export const outputOption = () => path('-o, --output <file>', 'write to this file, not to standard output')
export const quietOption = () => new Option('--quiet', 'draw nothing, and print the result')

type FlagName = keyof Flags

export function spell(name: FlagName): string {
  return name === 'color' || name === 'open' ? `--no-${name}` : `--${name}`
}

/** Refuses the first of `names` that was given. `why` follows the flag in the message. */
export function refuseAny(flags: Flags, names: FlagName[], why: string): void {
  const given = names.find(name => flags[name] !== undefined)
  if (given)
    throw new Refusal(`${spell(given)} ${why}.`)
}

/** Refuses flags that contradict each other, or that would do nothing. */
export function checkTogether(flags: Flags): void {
  if (flags.mode === 'daily')
    refuseAny(flags, ['maze', 'size', 'cols', 'rows', 'speed', 'seed'], 'cannot change the daily, which is the same game for everyone')
  if (flags.mode && flags.mode !== 'maze')
    refuseAny(flags, ['maze'], `cannot go with --mode ${flags.mode}`)
  if (flags.mode === 'maze' || flags.maze)
    refuseAny(flags, ['size', 'cols', 'rows'], 'cannot go with a maze, which has a size of its own')
  if (flags.size)
    refuseAny(flags, ['cols', 'rows'], 'cannot go with --size')
  if (flags.theme && flags.theme !== 'ascii')
    refuseAny(flags, ['ascii'], `cannot go with --theme ${flags.theme}`)
  if (flags.bot)
    refuseAny(flags, ['level'], 'cannot go with --bot')
  if (flags.window)
    refuseAny(flags, ['quiet', 'bot'], 'cannot go with --window')
  else
    refuseAny(flags, ['open'], 'needs --window')
}
