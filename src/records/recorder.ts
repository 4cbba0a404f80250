import type { Engine, Moves } from '../engine/engine.ts'
import { SnakeGame } from '../engine/game.ts'
import type { Match } from '../engine/match/match.ts'
import type { Direction } from '../engine/types.ts'
import { startEngine } from '../modes/game-setup.ts'
import { isRoundOver, roundWinner, viewSeatOf } from '../modes/series.ts'
import type { GameSetup, Series } from '../modes/setup.ts'
import {
  type EndCause, type GameRecord, packOptions, RECORD_FORMAT, RECORD_VERSION, type Run, setupOf,
} from './record.ts'
import { TurnReader, writeTurn } from './turns.ts'

const START_SIZE = 3
const MEAL_SCORE = 10

export function endingOf(game: Engine, series: Series | undefined): EndCause | null {
  if (game instanceof SnakeGame)
    return game.result?.cause ?? null
  if (!isRoundOver(game, series!))
    return null
  const winner = roundWinner(game)
  return winner === null && game.snakes.length > 1 ? 'draw' : winner === viewSeatOf(series) ? 'won' : 'lost'
}

/** A game's ticks, score and length. For a match, the score and length are those of the view seat. */
export function figuresOf(game: Engine, series?: Series): Pick<Run, 'ticks' | 'score' | 'length'> {
  if (game instanceof SnakeGame)
    return { ticks: game.ticks, score: game.score, length: game.length }
  const { size } = game.snakes[viewSeatOf(series)]
  return { ticks: game.ticks, score: MEAL_SCORE * Math.max(0, size - START_SIZE), length: size }
}

/** Marks a solo game as quit. A match has no such state: it simply gets no more ticks. */
export function stopEngine(game: Engine): void {
  if (game instanceof SnakeGame)
    game.quit()
}

/** The record of a game that has not begun. */
export function newRecord(setup: GameSetup, date = new Date()): GameRecord {
  const { options, ...rest } = setup
  return {
    format: RECORD_FORMAT,
    version: RECORD_VERSION,
    ...rest,
    date: date.toISOString(),
    imported: false,
    ...setup.position && { practice: true },
    ...figuresOf(startEngine(setup), setup.match),
    cause: null,
    options: packOptions(options),
    turns: '',
  }
}

/** Rewrites a live round's score and result for the player in `seat`. `null` is a spectator. */
export function seenFrom(record: GameRecord, seat: number | null): GameRecord {
  const { game } = new Recorder(record)
  const match = { ...record.match!, live: { ...record.match!.live!, seat } }
  return { ...record, ...figuresOf(game, match), cause: endingOf(game, match), match }
}

/** Continues a game from the end of a record, and records its turns. Advance the game only with `tick`. */
export class Recorder {
  readonly game: SnakeGame | Match
  private readonly initial: GameRecord
  private turns: string
  private lastTurnTick: number
  private isStopped = false

  constructor(record: GameRecord) {
    this.initial = record
    this.game = startEngine(setupOf(record))
    const reader = new TurnReader(record.turns)
    for (let tick = this.game.ticks; tick < record.ticks; tick++)
      reader.playTick(this.game)
    if (record.cause === 'quit')
      this.stop()
    this.turns = record.turns
    this.lastTurnTick = reader.lastTick
  }

  /** How the game ended, or `null` if it has not. */
  get ending(): EndCause | null {
    return this.isStopped ? 'quit' : endingOf(this.game, this.initial.match)
  }

  /** Takes a direction for each seat. A snake without one goes straight on, or in a solo game takes a queued turn. */
  tick(moves: Moves = []): void {
    if (this.ending !== null)
      return
    const { snakes } = this.game
    const before = snakes.map(({ heading }) => heading)
    this.game.step(moves)
    snakes.forEach(({ heading }, seat) => heading !== before[seat] && this.addTurn(heading, seat))
  }

  /** Ends the game as `quit`, unless it has already ended. */
  stop(): void {
    this.isStopped ||= this.ending === null
    stopEngine(this.game)
  }

  /** The record of the game so far. Turns that are queued but not yet played are not included. */
  toRecord(date = new Date()): GameRecord {
    const { game, initial, ending: cause, turns } = this
    const record = { ...initial, ...figuresOf(game, initial.match), cause, turns, date: date.toISOString() }
    const hasJustEnded = initial.cause === null && (cause === 'won' || cause === 'lost')
    if (!hasJustEnded)
      return record
    const wins = initial.match!.wins.map((count, seat) => count + Number(seat === roundWinner(game)))
    return { ...record, match: { ...initial.match!, wins } }
  }

  private addTurn(heading: Direction, seat: number): void {
    this.turns += writeTurn(this.game.ticks - this.lastTurnTick, heading, seat)
    this.lastTurnTick = this.game.ticks
  }
}
