import { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import type { Direction } from '../engine/types.ts'
import { type Engine, startEngine } from '../modes/game-setup.ts'
import { isRoundOver, roundWinner } from '../modes/series.ts'
import type { GameSetup, Series } from '../modes/setup.ts'
import { type EndCause, type GameRecord, packOptions, RECORD_FORMAT, type Run, setupOf, versionFor } from './record.ts'
import { TurnReader, writeTurn } from './turns.ts'

const START_SIZE = 3
const MEAL_SCORE = 10

export function endingOf(game: Engine, series: Series | undefined): EndCause | null {
  if (game instanceof SnakeGame)
    return game.result?.cause ?? null
  if (!isRoundOver(game, series!))
    return null
  const winner = roundWinner(game)
  return winner === null ? 'draw' : winner === 0 ? 'won' : 'lost'
}

/** How far a game has gone. A round has the score and the size of its first seat. */
export function progressOf(game: Engine): Pick<Run, 'ticks' | 'score' | 'length'> {
  if (game instanceof SnakeGame)
    return { ticks: game.ticks, score: game.score, length: game.length }
  const { size } = game.snakes[0]
  return { ticks: game.ticks, score: MEAL_SCORE * (size - START_SIZE), length: size }
}

/** The record of a game that has not begun. */
export function newRecord(setup: GameSetup, date = new Date()): GameRecord {
  const { options, ...rest } = setup
  return {
    format: RECORD_FORMAT,
    version: versionFor(setup),
    ...rest,
    date: date.toISOString(),
    imported: false,
    ...progressOf(startEngine(setup)),
    cause: null,
    options: packOptions(options),
    turns: '',
  }
}

/** Goes on from where a record ends. Move its game only with `tick`. */
export class Recorder {
  readonly game: Engine
  private readonly opening: GameRecord
  private turns: string
  private lastTurnTick: number
  private isStopped = false

  constructor(record: GameRecord) {
    this.opening = record
    this.game = startEngine(setupOf(record))
    const reader = new TurnReader(record.turns)
    for (let tick = 0; tick < record.ticks; tick++)
      reader.playTick(this.game)
    if (record.cause === 'quit')
      this.stop()
    this.turns = record.turns
    this.lastTurnTick = reader.lastTick
  }

  /** `null` while the game goes on. */
  get ending(): EndCause | null {
    return this.isStopped ? 'quit' : endingOf(this.game, this.opening.match)
  }

  /** Takes a direction by seat. A snake that has none goes straight on, or by the turns that wait in a solo game. */
  tick(moves: readonly (Direction | null | undefined)[] = []): void {
    if (this.game instanceof SnakeGame)
      this.tickSolo(this.game, moves[0])
    else if (this.ending === null)
      this.tickMatch(this.game, moves)
  }

  /** Ends the game where it stands, unless it has ended. */
  stop(): void {
    this.isStopped ||= this.ending === null
    if (this.game instanceof SnakeGame)
      this.game.quit()
  }

  /** The game so far, without turns that still wait. */
  toRecord(date = new Date()): GameRecord {
    const { game, opening, ending: cause, turns } = this
    const record = { ...opening, ...progressOf(game), cause, turns, date: date.toISOString() }
    const hasJustEnded = opening.cause === null && (cause === 'won' || cause === 'lost')
    if (game instanceof SnakeGame || !hasJustEnded)
      return record
    const { seats, wins } = opening.match!
    return { ...record, match: { seats, wins: wins.map((count, seat) => count + Number(seat === roundWinner(game))) } }
  }

  private tickSolo(game: SnakeGame, move: Direction | null | undefined): void {
    const before = game.heading
    if (move)
      game.turn(move)
    game.tick()
    if (game.heading !== before)
      this.note(game.heading, 0)
  }

  private tickMatch(match: Match, moves: readonly (Direction | null | undefined)[]): void {
    const before = match.snakes.map(({ heading }) => heading)
    match.tick(before.map((heading, seat) => moves[seat] ?? heading))
    match.snakes.forEach(({ heading }, seat) => heading !== before[seat] && this.note(heading, seat))
  }

  private note(heading: Direction, seat: number): void {
    this.turns += writeTurn(this.game.ticks - this.lastTurnTick, heading, seat)
    this.lastTurnTick = this.game.ticks
  }
}
