import type { Engine } from '../engine/engine.ts'
import type { MatchPosition } from '../engine/match/types.ts'
import { setupFor, startEngine } from '../modes/game-setup.ts'
import { HUMAN, ROUNDS_TO_WIN, roundWinner } from '../modes/series.ts'
import type { GameChoice, LiveSeats, Series } from '../modes/setup.ts'
import { takes } from '../modes/table.ts'
import { type GameRecord, type PackedOptions, packOptions, RecordError, type Run, setupOf } from './record.ts'
import { endingOf, figuresOf } from './recorder.ts'
import { TurnReader } from './turns.ts'
import { packedLength, unpackWalls } from './walls.ts'

const TICKS_PER_STEP = 1000

/** Throws unless the record's turns, played by the rules of its mode, give the result that it claims. */
export function verifyRecord(record: GameRecord): void {
  Array.from(verifyInSteps(record))
}

/** As `verifyRecord`, but it yields after every few ticks, because a long game can take a minute. */
export function* verifyInSteps(record: GameRecord): Generator<void> {
  yield* verifyRun(record, record, 'The record')
  if (record.ghost)
    yield* verifyRun(record.ghost, record, 'The record\'s ghost')
}

function* verifyRun(run: Run, record: GameRecord, subject: string): Generator<void> {
  const game = startGame(record)
  const turns = new TurnReader(run.turns)
  let isLegal = true
  while (isLegal && game.ticks < run.ticks && endingOf(game, record.match) === null) {
    isLegal = turns.playTick(game)
    if (game.ticks % TICKS_PER_STEP === 0)
      yield
  }
  if (!isLegal || !turns.done || game.ticks !== run.ticks)
    throw new RecordError(`${subject}'s turns do not play out to the game that it claims.`)

  const figures = figuresOf(game, record.match)
  for (const field of ['score', 'length'] as const) {
    if (figures[field] !== run[field])
      throw new RecordError(`${subject} claims a ${field} of ${run[field]}, but its turns give ${figures[field]}.`)
  }
  const ending = endingOf(game, record.match)
  const winner = ending !== null && record.match ? roundWinner(game) : null
  // The record's wins include this round's. Before the round, nobody can have won the match.
  const winsBefore = record.match?.wins.map((count, seat) => count - Number(seat === winner)) ?? []
  const areWinsPossible = winsBefore.every(count => count >= 0 && count < ROUNDS_TO_WIN)
  if (ending !== (run.cause === 'quit' ? null : run.cause) || !areWinsPossible)
    throw new RecordError(`${subject} claims an ending that its turns do not give.`)
}

function startGame(record: GameRecord): Engine {
  try {
    if (followsItsMode(record))
      return startEngine(setupOf(record))
  }
  catch (error) {
    if (record.position)
      throw new RecordError('The record is damaged: its field "position" is not valid.')
    if (!(error instanceof RangeError))
      throw error
  }
  throw new RecordError(`The record's board and rules are not those of ${record.mode} mode.`)
}

/** Whether the options are those of the record's mode. Otherwise a score could be made under easier rules. */
function followsItsMode(record: GameRecord): boolean {
  const { mode, maze, day, stage, match, ghost, options } = record
  const isSeated = !match || (match.seats.length === options.players && match.wins.length === options.players && !ghost)
  const hasWholeWalls = options.walls === undefined || options.walls.length === packedLength(options.cols, options.rows)
  if (!isSeated || !hasWholeWalls || takes(mode, 'stage') !== (stage !== undefined))
    return false
  if (match?.live && (stage || record.position || !isPossibleLive(match, match.live)))
    return false
  if (record.position)
    return isPossibleStart(record, record.position)
  if (stage)
    return maze === null && day === null && isPossibleStage(record)
  const setup = setupFor(choiceOf(record))
  const isSameKind = setup.maze === maze && setup.day === day && !setup.match === !match
  return isSameKind && areSame(packOptions(setup.options), options)
}

/** A live round's own seat is a person's. The copy of someone who watched has no seat. */
function isPossibleLive({ seats }: Series, { seat, names }: LiveSeats): boolean {
  return names.length === seats.length && (seat === null || seats[seat] === HUMAN)
}

/** A game from a position may have any rules, so it must be marked as one that does not count. */
function isPossibleStart({ mode, practice, match, stage, day, ghost }: GameRecord, position: object): boolean {
  const isMatch = 'snakes' in position
  const isSameKind = isMatch === (match !== undefined) && isMatch === takes(mode, 'rivals')
  if (!practice || !isSameKind || stage || day !== null || ghost)
    return false
  // Every death in a record has its cause and its tick, so all snakes start alive.
  return !isMatch || (position as MatchPosition).snakes.every(({ died }) => !died)
}

/**
 * A stage's record is not compared with today's stage, since stages may be tuned. It must have the form of a stage:
 * either a versus round, or a solo game with a goal and, optionally, a start, digits and bonuses.
 */
function isPossibleStage(record: GameRecord): boolean {
  const { match, options } = record
  const { goal, start, digits, bonus, walls } = options
  const board = setupFor({ ...choiceOf(record), mode: match ? 'versus' : walls ? 'maze' : 'classic' })
  const rules = match ? {} : { goal, start, digits, bonus }
  return (match !== undefined || goal !== undefined) && areSame({ ...packOptions(board.options), ...rules }, options)
}

/** The settings that a player would choose to get this record's game. */
function choiceOf({ mode, maze: name, day, match, options }: GameRecord): GameChoice {
  const { cols, rows, seed, startSpeed: speed, walls, wrap, lanes = false } = options
  // A match has no start in its options, and ignores the maze's.
  const start = options.start ?? { x: 0, y: 0, heading: 'up' }
  const maze = walls ? { name: name ?? '', cols, rows, walls: unpackWalls(walls, cols), start } : undefined
  return { mode, cols, rows, seed, speed, wrap, lanes, maze, day: day ?? undefined, seats: match?.seats }
}

function areSame(a: PackedOptions, b: PackedOptions): boolean {
  // A list of keys makes JSON.stringify write them in that order, at every depth.
  const keys = [...Object.keys({ ...a, ...b }), 'x', 'y', 'heading']
  return JSON.stringify(a, keys) === JSON.stringify(b, keys)
}
