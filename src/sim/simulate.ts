import type { RivalLevel } from '../bots/index.ts'
import { demand, demandKnown, demandWhole } from '../engine/checks.ts'
import type { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import type { Direction } from '../engine/types.ts'
import { createGameSetup } from '../modes/game-setup.ts'
import { isLevel, isOwnBot } from '../modes/series.ts'
import type { GameChoice, MatchMode, ModeName, Player } from '../modes/setup.ts'
import { MATCH_MODES } from '../modes/table.ts'
import { seatLevelBot } from '../players/seated-bot.ts'
import type { GameRecord } from '../records/record.ts'
import { subjectOf } from './fault.ts'
import type { MatchOutcome, Outcome, SoloOutcome } from './outcome.ts'
import { seatOwnBot } from './own-bot.ts'
import { planFor, playNumber } from './plan.ts'
import { createTally, type MatchStatistics, type SoloStatistics } from './tally.ts'

export const DEFAULT_GAMES = 100

type Soon<Value> = Value | Promise<Value>

/** What a bot's module exports by default. It is called for each game. */
export type BotMaker<Game = SnakeGame> = () => Soon<(game: Game, seat: number) => Soon<Direction>>

export interface Simulation<Game, Row> extends Omit<GameChoice, 'seats'> {
  games?: number
  bot?: RivalLevel | BotMaker<Game>
  /** For a match. */
  rivals?: readonly (RivalLevel | BotMaker<Match>)[]
  /** Called after each game, in order. */
  onGame?: (row: Row, record: GameRecord) => void
}

const OPTION_NAMES = 'mode stage maze day cols rows speed wrap seed games bot rivals onGame'.split(' ')

/** Plays the same games as `temir-sg sim`, on the caller's thread, and resolves to their figures. */
export function simulate(simulation: Simulation<SnakeGame, SoloOutcome> & { mode?: ModeName }): Promise<SoloStatistics>
export function simulate(simulation: Simulation<Match, MatchOutcome> & { mode: MatchMode }): Promise<MatchStatistics>
export function simulate(simulation: Simulation<SnakeGame | Match, Outcome>): Promise<SoloStatistics | MatchStatistics>
export async function simulate(simulation: Simulation<never, never>): Promise<SoloStatistics | MatchStatistics> {
  demandKnown(simulation, OPTION_NAMES, 'the options of simulate')
  const { games = DEFAULT_GAMES, bot = 3, rivals = [2], onGame, ...choice } = simulation
  demandWhole(games, 'games', 1)
  demand(Array.isArray(rivals), 'rivals', 'an array')
  demand(onGame === undefined || typeof onGame === 'function', 'onGame', 'a function')
  const bots = [bot, ...rivals]
  const isBot = (each: unknown) => typeof each === 'function' || isLevel(String(each))
  demand(bots.every(isBot), 'the bot and each rival', '1, 2, 3, 4 or a function that returns a bot')
  const seats = bots.map((each, index) => typeof each === 'function' ? `bot-${index + 1}` : `${each}`)

  function seatBot(who: Player, seat: number) {
    const make = bots[seats.indexOf(who)]
    if (typeof make !== 'function')
      return seatLevelBot(who, seat)
    return seatOwnBot({ subject: subjectOf(who, seats.filter(isOwnBot)), make }, seat)
  }

  const hasRivals = MATCH_MODES.some(mode => mode === choice.mode)
  const setup = createGameSetup({ ...choice, seats: hasRivals ? seats : seats.slice(0, 1) })
  demand(setup.match !== undefined || bot !== 4, 'bot', '1, 2, 3 or a function in a solo game')
  demand(hasRivals || !simulation.rivals, 'rivals', `left out of ${setup.mode} mode`)
  demand(typeof setup.options.seed === 'string', 'seed', 'text')
  const plan = { ...planFor(setup, games, seats.slice(0, 1), seats.slice(1)), isRecorded: onGame !== undefined }
  const tally = createTally(setup.match !== undefined)
  for (let number = 1; number <= games; number++) {
    const [{ outcome, record }] = await playNumber(plan, number, seatBot)
    tally.add(outcome)
    onGame?.(outcome as never, record!)
  }
  return tally.statistics()
}
