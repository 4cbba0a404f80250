import type { Level } from '../bots/index.ts'
import { createSetup, localDay, type Setup } from '../modes/index.ts'
import { newId } from '../records/id.ts'
import { type GameRecord, runOf, setupOf } from '../records/record.ts'
import { newRecord } from '../records/recorder.ts'

/** Where the app is. It is plain data, so the command line, hot reload and a browser's reload all open from it. */
export type Screen
  = | { name: 'home' }
    | { name: 'records' }
    | GameScreen
    | ReplayScreen
    | HelpScreen
    | { name: 'exit' }

export interface GameScreen {
  name: 'playing' | 'over'
  id: string
  /** The game as it stood when it was opened. A new one has no ticks. */
  record: GameRecord
  /** The store has that record under that ID. */
  isStored?: boolean
  isStarted?: boolean
  isPaused?: boolean
  /** Playing again keeps the seed. */
  keepsSeed?: boolean
  autopilot?: Autopilot
}

export interface ReplayScreen {
  name: 'replay'
  record: GameRecord
  tick?: number
  /** A screen with a `back` lies on top of that one, which waits as it was. */
  back: Screen
}

export interface HelpScreen {
  name: 'help'
  /** Which of `HELP_PAGES` shows, where there is no room for all. */
  page: number
  back: Screen
}

export interface Autopilot {
  /** A level, or the file of the player's own bot. */
  bot: Level | string
  maxTicks?: number
}

export type Status = 'home' | 'playing' | 'over' | 'exit'

/** The screen and those beneath it, top first. */
export function stackOf(screen: Screen): Screen[] {
  return 'back' in screen ? [screen, ...stackOf(screen.back)] : [screen]
}

export function statusOf(screen: Screen): Status {
  const { name } = stackOf(screen).at(-1)!
  return name === 'playing' || name === 'over' || name === 'exit' ? name : 'home'
}

export function isGameScreen(screen: Screen): screen is GameScreen {
  return screen.name === 'playing' || screen.name === 'over'
}

/** Only today's daily counts. */
function markPractice(record: GameRecord, now: Date): GameRecord {
  return record.day === null || record.day === localDay(now) ? record : { ...record, practice: true }
}

export function screenToPlay(setup: Setup, now: Date): GameScreen {
  return { name: 'playing', id: newId(), record: markPractice(newRecord(setup, now), now) }
}

/** A game with no ID came from a file and may be anybody's: it is kept, but it is no best. */
export function screenToContinue({ id, record }: { id: string | null, record: GameRecord }, now: Date): GameScreen {
  return id === null
    ? { name: 'playing', id: newId(), record: { ...record, imported: true } }
    : { name: 'playing', id, record: markPractice(record, now), isStored: true }
}

export function screenToRace(ghost: GameRecord, now: Date): GameScreen {
  const screen = screenToPlay(setupOf(ghost), now)
  return { ...screen, record: { ...screen.record, ghost: runOf(ghost) } }
}

/** The same rules again. A race keeps its seed and its ghost, and the daily is today's. */
export function screenToPlayAgain(played: GameScreen, newSeed: string, now: Date): GameScreen {
  const { record, keepsSeed, autopilot } = played
  if (record.ghost)
    return screenToRace({ ...record, ...record.ghost }, now)
  const seed = keepsSeed ? record.options.seed : newSeed
  const setup = record.mode === 'daily'
    ? createSetup({ mode: 'daily', day: localDay(now), seed })
    : setupOf({ ...record, options: { ...record.options, seed } })
  return { ...screenToPlay(setup, now), keepsSeed, autopilot }
}
