import type { Scale } from '../../../components/room.ts'
import type { Platform } from '../../app/platform.ts'
import type { Screen } from '../../app/screen.ts'
import type { Preferences } from '../../records/store.ts'
import { canShowUnicode, colourDepthOf } from '../../terminal/abilities.ts'
import type { Flags } from '../flags/flags.ts'
import type { System } from '../system.ts'

export type LiveServices = Pick<Platform, 'openLobby' | 'joinLobby'>

/** What either front end needs to show the app. */
export interface Session extends Pick<Platform, 'store' | 'players' | 'seatBot' | 'writeJson'>, LiveServices {
  flags: Flags
  screen: Screen
  /** Settings for this run in the terminal, which replace those that Home remembers. */
  overrides: Preferences
  /** Resolves to the error if a module or a server fails, which ends the app. */
  botFault: Promise<unknown>
}

/** Drawing a cell as one pixel needs half blocks, and colour to tell the cells apart. */
export function smallestScaleOf({ stdout, env }: System, flags: Flags): Scale {
  return canShowUnicode(env) && flags.color !== false && colourDepthOf(stdout, env) > 0 ? 1 : 2
}
