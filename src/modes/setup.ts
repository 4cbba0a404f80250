import type { GivenMatchPosition, MatchOptions, MatchPosition } from '../engine/match/types.ts'
import type { Cell, GameOptions, Position, Start } from '../engine/types.ts'

export type ModeName = 'classic' | 'digits' | 'arcade' | 'maze' | 'daily'
export type MatchMode = 'versus' | 'battlesnake' | 'royale' | 'constrictor'
export type AnyMode = ModeName | MatchMode | 'campaign'

export interface Maze {
  /** A built-in maze's name, or a file's name. */
  readonly name: string
  /** The name and the author that its text gives, if any, made safe to print. */
  readonly title?: string
  readonly author?: string
  /** Its edges are open. Some of its floor may be reachable only across them. */
  readonly wrap?: boolean
  readonly cols: number
  readonly rows: number
  readonly walls: readonly Cell[]
  readonly start: Start
}

/** What `createSetup` takes. */
export interface Choice {
  mode?: ModeName
  cols?: number
  rows?: number
  speed?: number
  seed: string
  /** Open edges. */
  wrap?: boolean
  /** For maze mode and versus. The maze sets the board's size. */
  maze?: Maze
  /** For daily mode, as YYYY-MM-DD. The date decides the whole game, including its seed. */
  day?: string
}

/** What `createMatchSetup` takes. */
export interface MatchChoice extends Omit<Choice, 'mode' | 'day'> {
  mode?: MatchMode
  players?: number
}

/** What `createGameSetup` takes. */
export interface GameChoice extends Omit<Choice, 'mode'> {
  mode?: AnyMode
  /** For the campaign. A stage has its own board and rivals, so it uses only the seed and the first seat. */
  stage?: number
  /** For a match. */
  seats?: readonly Player[]
  /** @internal `false` gives three or four snakes in versus the start of rounds that were stored before 0.5.0. */
  lanes?: boolean
}

/** A choice with the defaults for the stage and the seats filled in. */
export type FullChoice = GameChoice & Required<Pick<GameChoice, 'stage' | 'seats'>>

/** One game, ready to play: `new SnakeGame(setup.options)`. */
export interface Setup {
  readonly mode: ModeName
  /** The maze's name, in maze mode. It may be a file's name, so it is the user's text. */
  readonly maze: string | null
  /** The date as YYYY-MM-DD, in daily mode. */
  readonly day: string | null
  readonly options: GameOptions & { cols: number, rows: number, seed: string, startSpeed: number }
}

/** One round, ready to play: `new Match(setup.options, setup.position)`. */
export interface MatchSetup {
  readonly mode: MatchMode
  /** The maze's name. It may be a file's name, so it is the user's text. */
  readonly maze: string | null
  readonly options: MatchOptions & { cols: number, rows: number, seed: string, startSpeed: number, players: number }
  /** Absent in versus, where the engine places the snakes. */
  readonly position?: GivenMatchPosition
}

/** Who steers a snake: `human` for any person, a level from `1` to `4`, or else a bot's file or URL. */
export type Player = string

/** The rounds of a match so far. Both lists are indexed by seat. */
export interface Series {
  /** A bot has only its public name here, without a path, since a record may be shared. */
  readonly seats: readonly Player[]
  readonly wins: readonly number[]
  /** Only a match that is played live has this. Without it, all people share one keyboard. */
  readonly live?: LiveSeats
}

export interface LiveSeats {
  /** The seat of the person whose copy of the round this is, or `null` for someone who watches. */
  readonly seat: number | null
  readonly names: readonly string[]
}

/** A stage of the campaign. Its goal is in the setup's options. */
export interface Stage {
  readonly number: number
  /** The ticks for three stars. */
  readonly par: number
}

/** A game of any mode. With `match` it is a round of a match, and without it a solo game. */
export interface GameSetup extends Omit<Setup, 'mode' | 'options'> {
  readonly mode: AnyMode
  readonly options: Setup['options'] & MatchOptions
  /** A maze's title and author, or a stage's name. It is the user's text. */
  readonly caption?: string
  readonly stage?: Stage
  readonly match?: Series
  /** Where the game starts, if not at its mode's usual start. */
  readonly position?: Position | MatchPosition
  /** The time that its bots have for a move, in ms, if that was given. It is not part of the rules. */
  readonly timeout?: number
}
