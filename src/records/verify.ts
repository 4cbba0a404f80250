import { SnakeGame } from '../engine/game.ts'
import { createSetup } from '../modes/create-setup.ts'
import type { Setup } from '../modes/setup.ts'
import { type GameRecord, type PackedOptions, packOptions, RecordError, type Run } from './record.ts'
import { TurnReader } from './turns.ts'
import { packedLength, unpackWalls } from './walls.ts'

/** Throws unless the record's turns, played by the rules of its mode, give the result that it claims. */
export function verifyRecord(record: GameRecord): void {
  verifyRun(record, startGame(record), 'The record')
  if (record.ghost)
    verifyRun(record.ghost, startGame(record), 'The record\'s ghost')
}

function verifyRun(run: Run, game: SnakeGame, subject: string): void {
  const turns = new TurnReader(run.turns)
  let isLegal = true
  while (isLegal && game.ticks < run.ticks && game.result === null) {
    isLegal = turns.steer(game)
    game.tick()
  }
  if (!isLegal || !turns.done || game.ticks !== run.ticks)
    throw new RecordError(`${subject}'s turns do not play out to the game that it claims.`)
  if (run.cause === 'quit')
    game.quit()

  for (const field of ['score', 'length'] as const) {
    if (game[field] !== run[field])
      throw new RecordError(`${subject} claims a ${field} of ${run[field]}, but its turns give ${game[field]}.`)
  }
  if ((game.result?.cause ?? null) !== run.cause)
    throw new RecordError(`${subject} claims an ending that its turns do not give.`)
}

/** Easier rules under a mode's name would be a false score too, so the game is set up from the mode. */
function startGame(record: GameRecord): SnakeGame {
  try {
    const setup = setupByMode(record)
    if (setup.maze === record.maze && setup.day === record.day && areSame(packOptions(setup.options), record.options))
      return new SnakeGame(setup.options)
  }
  catch (error) {
    if (!(error instanceof RangeError))
      throw error
  }
  throw new RecordError(`The record's board and rules are not those of ${record.mode} mode.`)
}

function setupByMode({ mode, maze: name, day, options }: GameRecord): Setup {
  const { cols, rows, seed, startSpeed, walls, start, wrap } = options
  const hasMaze = mode === 'maze' && name !== null && start && walls?.length === packedLength(cols, rows)
  const maze = hasMaze ? { name, cols, rows, walls: unpackWalls(walls, cols), start, wrap } : undefined
  return createSetup({ mode, cols, rows, seed, speed: startSpeed, maze, day: day ?? undefined })
}

function areSame(a: PackedOptions, b: PackedOptions): boolean {
  // A list of keys makes JSON.stringify write them in that order, at every depth.
  const keys = [...Object.keys({ ...a, ...b }), 'x', 'y', 'heading']
  return JSON.stringify(a, keys) === JSON.stringify(b, keys)
}
