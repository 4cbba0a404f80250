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
  /** The game so far. It has no receipt when it came from a file. */
  resume?: { record: GameRecord, receipt: Receipt | null }
  ghost?: GameRecord
  autopilot?: Autopilot
}

/** Where `useGame` opens. */
export type Launch
  = | { to: 'home' }
    | { to: 'play', plan: Plan, running?: boolean, paused?: boolean }
    | { to: 'replay', record: GameRecord, tick?: number }

export function planToContinue(record: GameRecord, receipt: Receipt | null): Plan {
  return { setup: setupOf(record), resume: { record, receipt: receipt && { id: receipt.id, revision: receipt.revision } } }
}

export function planToRace(ghost: GameRecord): Plan {
  return { setup: setupOf(ghost), ghost, keepSeed: true }
}
