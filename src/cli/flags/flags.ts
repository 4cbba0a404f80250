import type { ThemeName } from '../../app/platform.ts'
import type { RivalLevel } from '../../bots/index.ts'
import { sourceOf } from '../../modes/bot-source.ts'
import {
  type AnyMode, type Choosable, type GameSetup, MODE_TABLE, type Player, type SizeName,
} from '../../modes/index.ts'
import { EXPERT, hasRemotePeople, HUMAN, isOwnBot, MAX_PEOPLE_HERE } from '../../modes/series.ts'
import { MODES } from '../../modes/table.ts'
import { Refusal } from '../refusal.ts'

/** The options of every command, each already validated by itself. An option that was not given is absent. */
export interface Flags {
  mode?: AnyMode
  stage?: number
  day?: string
  rival?: Player[]
  wrap?: true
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
  level?: RivalLevel
  bot?: Player[]
  timeout?: number
  ticks?: number
  quiet?: true
  games?: number
  players?: number
  jobs?: number
  out?: string
  port?: number
  host?: string
  name?: string
  spectate?: boolean
  json?: true
  output?: string
  code?: true
  log?: true
  all?: true
  best?: true
  tick?: number
  request?: true
  from?: string
  /** A seat's number, or its snake's name. */
  seat?: string
  /** The user cannot give this one. `--from` sets it to the seat that the bot has among the living snakes. */
  botSeat?: number
}

type FlagName = keyof Flags

const GAME_FLAGS: Record<Choosable, FlagName[]> = {
  stage: ['stage'],
  day: ['day'],
  rivals: ['rival'],
  maze: ['maze'],
  size: ['size', 'cols', 'rows'],
  speed: ['speed'],
  seed: ['seed'],
  wrap: ['wrap'],
}

/** Whether the flags describe a game, which then starts without showing Home. */
export function choosesGame(flags: Flags): boolean {
  const names: FlagName[] = [...Object.values(GAME_FLAGS).flat(), 'mode', 'watch']
  return names.some(name => flags[name] !== undefined)
}

/** The mode that was given, or that another flag implies. */
export function modeOf({ mode, stage, day, rival, maze }: Flags): AnyMode {
  const implied = stage ? 'campaign' : day ? 'daily' : rival ? 'versus' : maze ? 'maze' : 'classic'
  return mode ?? implied
}

/** Who plays, by seat. `isUnseen` is for `sim`, where a bot takes the player's seat. */
export function playersOf({ watch, bot, level = 3, rival = ['2'], botSeat = 0 }: Flags, isUnseen = false): Player[] {
  return rival.toSpliced(botSeat, 0, watch || isUnseen ? bot?.[0] ?? String(level) : HUMAN)
}

/** The tick at which `--ticks` stops a game. */
export function maxTicksOf({ ticks }: Flags, { position }: GameSetup): number | undefined {
  return ticks && ticks + (position?.ticks ?? 0)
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

function refuseWhatModeLacks(flags: Flags): void {
  const mode = modeOf(flags)
  const { takes, fixes } = MODE_TABLE[mode]
  if (fixes)
    refuseAny(flags, fixes.names.flatMap(name => GAME_FLAGS[name]), fixes.reason)
  const allowed = takes.flatMap(name => GAME_FLAGS[name])
  const others = Object.values(GAME_FLAGS).flat().filter(name => !allowed.includes(name))
  refuseAny(flags, others, flags.mode ? `cannot go with --mode ${mode}` : `cannot go with ${mode} mode`)
}

export function refuseSoloExpert(flags: Flags): void {
  const isSolo = !flags.from && MODES.some(mode => mode === modeOf(flags))
  if (isSolo && [String(flags.level), ...flags.bot ?? []].some(who => sourceOf(who) === EXPERT))
    throw new Refusal('expert plays only matches. Add --rival, or a mode such as --mode battlesnake.')
}

/** Refuses flags that contradict each other, or that would do nothing. */
export function checkTogether(flags: Flags): void {
  if (flags.from) {
    const rules: FlagName[] = ['mode', 'wrap', 'stage', 'day', 'maze', ...GAME_FLAGS.size]
    refuseAny(flags, rules, 'cannot go with --from, whose file has the board and the rules')
  }
  refuseWhatModeLacks(flags)
  if (flags.maze)
    refuseAny(flags, GAME_FLAGS.size, 'cannot go with a maze, which has a size of its own')
  if (flags.rival?.includes(HUMAN))
    refuseAny(flags, ['watch'], 'cannot go with --rival human')
  if (hasRemotePeople({ seats: playersOf(flags) }))
    throw new Refusal(`${MAX_PEOPLE_HERE} people at most can share a keyboard. For more, use temir-sg host.`)
  if (flags.size)
    refuseAny(flags, ['cols', 'rows'], 'cannot go with --size')
  if (flags.theme && flags.theme !== 'ascii')
    refuseAny(flags, ['ascii'], `cannot go with --theme ${flags.theme}`)
  if (flags.bot)
    refuseAny(flags, ['level'], 'cannot go with --bot')
  if (!flags.bot && !flags.rival?.some(isOwnBot))
    refuseAny(flags, ['timeout'], 'is only for a bot of your own, given with --bot or --rival')
  if (flags.window)
    refuseAny(flags, ['quiet', 'json', 'request', 'keys'], 'cannot go with --window')
  else
    refuseAny(flags, ['open'], 'needs --window')
}
