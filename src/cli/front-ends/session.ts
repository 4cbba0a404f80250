import type { Platform } from '../../app/platform.ts'
import type { Screen } from '../../app/screen.ts'
import type { Preferences, Store } from '../../records/store.ts'
import { canShowUnicode, colourDepthOf, isKnownToShowEmoji } from '../../terminal/abilities.ts'
import type { Scale } from '../../terminal-layout/room.ts'
import type { Flags } from '../flags/flags.ts'
import type { System } from '../system.ts'

export type LiveServices = Pick<Platform, 'openLobby' | 'joinLobby'>

/** What either front end needs to show the app. */
export interface Session extends Pick<Platform, 'store' | 'players' | 'seatBot' | 'writeJson'>, LiveServices {
  flags: Flags
  screen: Screen
  /** Settings for this run in the terminal, which replace those that Home remembers. */
  overrides: Preferences
  /** Resolves to an error that ends the app: a bot has failed, or the host has refused `join`. */
  fault: Promise<unknown>
}

/** `auto` leaves the choice to us. */
const isChosen = (theme: string | undefined) => theme !== undefined && theme !== 'auto'

/** The theme that replaces the remembered one in this run, if any. `--theme` is always believed. */
export async function themeOf({ env }: System, flags: Flags, store: Store): Promise<string | undefined> {
  if (isChosen(flags.theme))
    return flags.theme
  // The remembered theme may have been chosen in a better terminal than this one.
  if (flags.ascii || !canShowUnicode(env))
    return 'ascii'
  return isKnownToShowEmoji() || isChosen(flags.theme ?? (await store.loadPreferences()).theme) ? flags.theme : 'blocks'
}

/** Drawing a cell as one pixel needs half blocks, and colour to tell the cells apart. */
export function smallestScaleOf({ stdout, env }: System, flags: Flags): Scale {
  const hasHalfBlocks = canShowUnicode(env) || (isChosen(flags.theme) && flags.theme !== 'ascii')
  return hasHalfBlocks && flags.color !== false && colourDepthOf(stdout, env) > 0 ? 1 : 2
}
