import type { Player } from '../modes/index.ts'
import type { Replayable } from '../records/game-log.ts'
import type { GameRecord } from '../records/record.ts'
import type { LiveRules } from './live/rules.ts'
import type { Phase } from './round/phase.ts'

/** Where the app is. It is plain data, so the command line, hot reload and a browser's reload all open from it. */
export type Screen
  = | HomeScreen
    | RecordsScreen
    | CampaignScreen
    | LobbyScreen
    // Someone who joins late can open the lobby on top of the round, to give a name.
    | (LobbyScreen & { back: Screen })
    | GameScreen
    | ReplayScreen
    | HelpScreen
    | { name: 'import', back: Screen }
    | { name: 'exit' }

export interface HomeScreen {
  name: 'home'
  /** A page of settings: those of Play's mode, of versus, or of the app. Without it, Home shows its entries. */
  page?: 'options' | 'versus' | 'settings'
}

export interface RecordsScreen {
  name: 'records'
  /** The default is the top of the first page that has a game. */
  tab?: number
  /** The keys that identify the selected row (see `marksOf`). `cursor` is used if no row has them any more. */
  marks?: readonly string[]
  cursor?: number
  openGroups?: readonly string[]
}

export interface CampaignScreen {
  name: 'campaign'
  /** Where the cursor begins. The default is the newest open stage. */
  stage?: number
}

export interface LobbyScreen {
  name: 'lobby'
  /** The host's lobby opens with these. A guest's has none. */
  rules?: LiveRules
}

export interface GameScreen {
  name: 'playing' | 'over'
  id: string
  /** The game as it stood when it was opened. A new one has no ticks. */
  record: GameRecord
  /** Unless it is given, a round that people play waits for a key, and a watched one runs. */
  phase?: Phase
  /** The round is played again from someone else's code or file. */
  isSharedRound?: boolean
  /** Playing again keeps the seed. */
  keepsSeed?: boolean
  autopilot?: Autopilot
  /** A watched game runs at this multiple of its speed. */
  paceFactor?: number
  /** In the later rounds of a match, the seed of its first round. */
  matchSeed?: string
}

export interface ReplayScreen {
  name: 'replay'
  record: Replayable
  tick?: number
  isPaused?: boolean
  /** A screen with a `back` lies on top of that screen, which keeps its state. */
  back: Screen
}

export interface HelpScreen {
  name: 'help'
  /** Which page shows, if the screen has no room for the whole help. */
  page: number
  back: Screen
}

export interface Autopilot {
  /** Who plays in the player's place. */
  bot: Player
  maxTicks?: number
}

/** The screens that belong to the status `home`: all that are neither a game, the exit, nor a layer with a `back`. */
export type HomePage = Exclude<Screen, GameScreen | { name: 'exit' } | { back: Screen }>['name']

export type AppStatus = 'home' | 'playing' | 'over' | 'exit'

/** The screen and those beneath it, top first. */
export function stackOf(screen: Screen): Screen[] {
  return 'back' in screen ? [screen, ...stackOf(screen.back)] : [screen]
}

export function statusOf(screen: Screen): AppStatus {
  const { name } = stackOf(screen).at(-1)!
  return name === 'playing' || name === 'over' || name === 'exit' ? name : 'home'
}

export function isGameScreen(screen: Screen): screen is GameScreen {
  return screen.name === 'playing' || screen.name === 'over'
}
