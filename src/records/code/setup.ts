// A code holds the choices that were made for a game, and the mode makes the engine's options from them again.
// The numbers in this file are part of the format: add to them, and never change one.
import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import { hasLanes, MAX_PLAYERS } from '../../engine/match/options.ts'
import { MAX_SIDE } from '../../engine/options.ts'
import { builtInMaze } from '../../modes/built-in-mazes.ts'
import { STAGE_COUNT, stageSeed } from '../../modes/campaign/index.ts'
import { setupFor } from '../../modes/game-setup.ts'
import { EXPERT, HUMAN, isOwnBot } from '../../modes/series.ts'
import type { AnyMode, GameChoice, Maze, Series } from '../../modes/setup.ts'
import { type GameRecord, packOptions } from '../record.ts'
import { packedLength, unpackWalls } from '../walls.ts'
import { BitReader, BitWriter } from './bits.ts'
import { NewerCodeError } from './errors.ts'

const MODE_NUMBERS: Record<AnyMode, number> = {
  classic: 0,
  digits: 1,
  arcade: 2,
  maze: 3,
  daily: 4,
  campaign: 5,
  versus: 6,
  battlesnake: 7,
  constrictor: 8,
  royale: 9,
}

/**
 * Stands before the mode in a round with lanes or with more than four snakes. Releases that cannot play such a round
 * take it for a mode that they do not know, and ask the player to update.
 */
const LANES_NUMBER = 10

/** A built-in maze that is not listed here travels inside the code, like a player's own. */
const MAZE_NUMBERS: Record<string, number> = {
  pillars: 0,
  compass: 1,
  corners: 2,
  pinwheel: 3,
  lanes: 4,
  gem: 5,
  rooms: 6,
  fortress: 7,
  labyrinth: 8,
  spiral: 9,
}

/** `verbatim` is for a game that today's choices cannot give, such as a stage that another release tuned. */
const BOARD_NUMBERS = { empty: 0, builtIn: 1, drawn: 2, day: 3, stage: 4, verbatim: 5 }
type BoardKind = keyof typeof BOARD_NUMBERS

/** The name of a bot can be a file's or a server's, so a code calls each of them just `bot`. */
const BOT = 'bot'
const PLAYER_NUMBERS: Record<string, number> = { [HUMAN]: 0, 1: 1, 2: 2, 3: 3, [BOT]: 4, [EXPERT]: 5 }
const WINS_BITS = 2
const WAY_BITS = 2
const HEX_DIGIT_BITS = 4

/** The part of a record that says what is played. */
export type Rulebook = Pick<GameRecord, 'mode' | 'maze' | 'day' | 'options' | 'caption' | 'stage' | 'match'>
type Board = Omit<Rulebook, 'mode' | 'match'>
/** What a code says before its board. */
type Header = Pick<Rulebook, 'mode' | 'match'> & { lanes: boolean }

function writeSeries(writer: BitWriter, series: Series | undefined): void {
  writer.number(series?.seats.length ?? 0)
  series?.seats.forEach((who, seat) => {
    writer.number(PLAYER_NUMBERS[isOwnBot(who) ? BOT : who])
    writer.bits(series.wins[seat], WINS_BITS)
  })
}

function readSeries(reader: BitReader): Series | undefined {
  const length = reader.number(MAX_PLAYERS)
  const players = Array.from({ length }, () => ({ who: reader.name(PLAYER_NUMBERS), wins: reader.bits(WINS_BITS) }))
  return length > 0 ? { seats: players.map(({ who }) => who), wins: players.map(({ wins }) => wins) } : undefined
}

function writeDrawnMaze(writer: BitWriter, { maze, caption = '', options }: Rulebook): void {
  const { cols, rows, walls = '' } = options
  // A match has no start of its own, and ignores this one.
  const start = options.start ?? { x: 0, y: 0, heading: 'up' }
  writer.text(maze ?? '')
  writer.text(caption)
  for (const value of [cols, rows, start.x, start.y])
    writer.number(value)
  writer.bits(wayOf(start.heading), WAY_BITS)
  for (const digit of walls)
    writer.bits(Number.parseInt(digit, 16), HEX_DIGIT_BITS)
}

function readDrawnMaze(reader: BitReader): Maze {
  const [name, title] = [reader.text(), reader.text()]
  const [cols, rows, x, y] = Array.from({ length: 4 }, () => reader.number(MAX_SIDE))
  const start = { x, y, heading: DIRECTIONS[reader.bits(WAY_BITS)] }
  const digits = Array.from({ length: packedLength(cols, rows) }, () => reader.bits(HEX_DIGIT_BITS).toString(16))
  return { name, title, cols, rows, start, walls: unpackWalls(digits.join(''), cols) }
}

function writeBoard(writer: BitWriter, kind: BoardKind, game: Rulebook): void {
  const { maze, day, stage, caption, options } = game
  writer.number(BOARD_NUMBERS[kind])
  switch (kind) {
    case 'verbatim':
      return writer.text(JSON.stringify({ maze, day, options, caption, stage }))
    case 'day':
      return writer.number(Number(day!.replaceAll('-', '')))
    case 'stage':
      writer.number(stage!.number)
      return writer.text(options.seed === stageSeed(stage!.number) ? '' : options.seed)
    case 'builtIn':
      writer.number(MAZE_NUMBERS[maze!])
      break
    case 'drawn':
      writeDrawnMaze(writer, game)
      break
    case 'empty':
      writer.number(options.cols)
      writer.number(options.rows)
  }
  writer.text(options.seed)
  writer.text(String(options.startSpeed))
  writer.flag(options.wrap === true)
}

function readChoice(reader: BitReader, kind: Exclude<BoardKind, 'verbatim'>): GameChoice {
  if (kind === 'day')
    return { day: String(reader.number()).padStart(8, '0').replace(/(\d\d)(\d\d)$/, '-$1-$2'), seed: '' }
  if (kind === 'stage') {
    const stage = reader.number()
    if (stage > STAGE_COUNT)
      throw new NewerCodeError()
    return { stage, seed: reader.text() || stageSeed(stage) }
  }
  const board = kind === 'empty'
    ? { cols: reader.number(MAX_SIDE), rows: reader.number(MAX_SIDE) }
    : { maze: kind === 'drawn' ? readDrawnMaze(reader) : builtInMaze(reader.name(MAZE_NUMBERS))! }
  return { ...board, seed: reader.text(), speed: Number(reader.text()), wrap: reader.flag() }
}

function readBoard(reader: BitReader, { mode, match, lanes }: Header): Board {
  const kind = reader.name(BOARD_NUMBERS)
  if (kind === 'verbatim') {
    const { maze, day, options, caption, stage } = JSON.parse(reader.text())
    return { maze, day, options, ...(caption && { caption }), ...(stage && { stage }) }
  }
  const setup = setupFor({ ...readChoice(reader, kind), mode, lanes, seats: match?.seats })
  return { ...setup, options: packOptions(setup.options) }
}

/** A text for comparing two boards. The order of their fields does not matter. */
function boardText({ maze, day, options, caption, stage }: Board): string {
  const keys = [...Object.keys(options).sort(), 'x', 'y', 'heading', 'number', 'par']
  return JSON.stringify([maze, day, options, caption, stage], keys)
}

/** The shortest way to write the board that reads back as exactly the same board. */
function boardKindOf(game: Rulebook): BoardKind {
  function readsBack(kind: BoardKind): boolean {
    const writer = new BitWriter()
    writeBoard(writer, kind, game)
    const header = { ...game, lanes: hasLanes(game.options) }
    return boardText(readBoard(new BitReader(writer.bytes), header)) === boardText(game)
  }
  const { stage, day, maze } = game
  const mazeKinds: BoardKind[] = Object.hasOwn(MAZE_NUMBERS, maze ?? '') ? ['builtIn', 'drawn'] : ['drawn']
  const kinds: BoardKind[] = stage ? ['stage'] : day !== null ? ['day'] : maze !== null ? mazeKinds : ['empty']
  return kinds.find(readsBack) ?? 'verbatim'
}

export function writeRulebook(writer: BitWriter, record: GameRecord): void {
  // A program can name a maze by its path.
  const game = { ...record, maze: record.maze?.replace(/^.*[/\\]/s, '') ?? null }
  if (hasLanes(game.options))
    writer.number(LANES_NUMBER)
  writer.number(MODE_NUMBERS[game.mode])
  writeSeries(writer, game.match)
  writeBoard(writer, boardKindOf(game), game)
}

/** The result is not checked yet. Choices that make no sense may throw any error. */
export function readRulebook(reader: BitReader): Rulebook {
  const first = reader.name({ ...MODE_NUMBERS, lanes: LANES_NUMBER })
  const lanes = first === 'lanes'
  const mode = lanes ? reader.name(MODE_NUMBERS) : first
  const match = readSeries(reader)
  return { ...readBoard(reader, { mode, match, lanes }), mode, ...(match && { match }) }
}
