import type { ThemeName } from '../app/host.ts'
import type { Level } from '../bots/index.ts'
import type { ModeName, SizeName } from '../modes/index.ts'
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
  keys?: string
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

type FlagName = keyof Flags

const BOARD_FLAGS: FlagName[] = ['maze', 'size', 'cols', 'rows', 'speed', 'seed']

/** Such a flag skips Home. */
export function choosesGame(flags: Flags): boolean {
  return [...BOARD_FLAGS, 'mode' as const, 'watch' as const].some(name => flags[name] !== undefined)
}

function spell(name: FlagName): string {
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
    refuseAny(flags, BOARD_FLAGS, 'cannot change the daily, which is the same game for everyone')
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
    refuseAny(flags, ['quiet', 'bot', 'keys'], 'cannot go with --window')
  else
    refuseAny(flags, ['open'], 'needs --window')
}
