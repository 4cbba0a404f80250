import type { Bot } from '../src/bots/index.ts'
import type { Setup } from '../src/modes/index.ts'
import { type GameRecord, setupOf } from '../src/records/record.ts'
import type { Receipt } from '../src/records/store.ts'

export interface Autopilot {
  /** Makes the bot for one game. */
  createBot: () => Bot
  maxTicks: number | null
}

/** A game to play, and how it came about. */
export interface Plan {
  setup: Setup
  /** Playing again keeps the seed. */
  keepSeed?: boolean
  /** The game so far. With `isUnsaved`, the store lacks some or all of it. */
  resume?: { record: GameRecord, receipt: Receipt | null, isUnsaved?: boolean }
  ghost?: GameRecord
  autopilot?: Autopilot
}

/** Where `useGame` opens. */
export type Launch
  = | { to: 'home', withRecords?: boolean }
    | { to: 'play', plan: Plan, running?: boolean, paused?: boolean }
    | { to: 'replay', record: GameRecord, tick?: number }

/** A game with no receipt came from a file and may be anybody's: it is kept, but it is no best. */
export function planToContinue(record: GameRecord, receipt: Receipt | null): Plan {
  const resume = receipt ? { record, receipt: { id: receipt.id, revision: receipt.revision } } : { record: { ...record, imported: true }, receipt }
  return { setup: setupOf(record), resume }
}

export function planToRace(ghost: GameRecord): Plan {
  return { setup: setupOf(ghost), ghost, keepSeed: true }
}
