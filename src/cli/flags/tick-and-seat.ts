// The tick and the snake that `--tick` and `--seat` choose, in a record or in one of Battlesnake's files.
import type { Engine } from '../../engine/engine.ts'
import { isLevel, LEVEL_NAMES } from '../../modes/series.ts'
import { openReplay, type Replayable } from '../../records/game-log.ts'
import { withoutLeakedTokens } from '../../records/old-names.ts'
import type { ReplaySource } from '../../records/playback.ts'
import type { AnyGame } from '../files/find-game.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'
import type { Flags } from './flags.ts'

/** A living snake at one tick of a game. */
export interface Moment {
  source: ReplaySource
  engine: Engine
  seat: number
  /** By seat. */
  names: readonly string[]
}

export function replayableOf(game: AnyGame): Replayable {
  return 'log' in game ? game.log : game.record
}

export function checkTick({ firstTick, lastTick }: ReplaySource, tick: number): void {
  if (firstTick === lastTick && tick !== lastTick)
    throw new Refusal(`--tick can only be ${lastTick}, which is the one tick of that game.`)
  if (tick > lastTick)
    throw new Refusal(`--tick can be ${lastTick} at most, where that game ends.`)
  if (tick < firstTick)
    throw new Refusal(`--tick must be ${firstTick} or more, where that game starts.`)
}

export function snakeNames(game: AnyGame): readonly string[] {
  if ('log' in game)
    return game.log.names
  return withoutLeakedTokens(game.record).match?.seats.map(who => LEVEL_NAMES[who] ?? who) ?? ['Snake 1']
}

function listOf(seats: number[], names: readonly string[]): string {
  return seats.map(seat => `${seat} (${names[seat]})`).join(', ')
}

/** `text` is a seat's number or a snake's name. */
function findSeat(text: string, names: readonly string[]): number {
  const seats = [...names.keys()]
  const found = seats.filter(seat => text === (/^\d$/.test(text) ? String(seat) : names[seat]))
  if (found.length !== 1)
    throw new Refusal(`--seat must be one of that game's seats: ${listOf(seats, names)}.`)
  return found[0]
}

const livingSeats = ({ snakes }: Engine) => [...snakes.keys()].filter(seat => snakes[seat].died === null)

/** In a record it is the first person or bot of the user's own. In Battlesnake's files it is `you`. */
export function defaultSeat(game: AnyGame): number {
  if (!('log' in game))
    return Math.max(0, game.record.match?.seats.findIndex(who => !isLevel(who)) ?? 0)
  const { requests, ids } = game
  const you = requests[0].you.id
  if (requests.every(request => request.you.id === you))
    return ids.indexOf(you)
  // In the official command's log, `you` is any snake. The one that lives longest has a request at every tick.
  const lastSnakes = requests.findLast(({ board }) => board.snakes.length > 0)?.board.snakes
  return ids.indexOf(lastSnakes?.[0].id ?? you)
}

/** Says on standard error which of a log's snakes was taken, if the user has not chosen one. */
export function tellSeat({ stderr }: System, game: AnyGame, flags: Flags, { seat, names }: Moment): void {
  const others = [...names.keys()].filter(other => other !== seat)
  const choice = `--seat also takes ${listOf(others, names)}`
  if ('log' in game && flags.seat === undefined && others.length > 0)
    stderr.write(`temir-sg: the snake is in seat ${listOf([seat], names)}. ${choice}.\n`)
}

/** The last tick at which a snake is alive. It is before the first tick if the snake never is. */
function lastTickAlive(game: AnyGame, source: ReplaySource, seat: number): number {
  if ('log' in game)
    return source.firstTick + game.log.positions.findLastIndex(({ snakes }) => !snakes[seat].died)
  source.seek(source.lastTick)
  const { death } = source.game.snakes[seat]
  return death ? death.tick - 1 : source.lastTick
}

/** Without `--tick`, `end` chooses the game's first tick, or the last one at which the snake is alive. */
export function momentOf(game: AnyGame, flags: Flags, end: 'first' | 'last'): Moment {
  const source = openReplay(replayableOf(game))
  const names = snakeNames(game)
  const tick = flags.tick ?? (end === 'first' ? source.firstTick : source.lastTick)
  checkTick(source, tick)
  source.seek(tick)
  const seat = flags.seat === undefined ? defaultSeat(game) : findSeat(flags.seat, names)
  const living = livingSeats(source.game)
  if (!living.includes(seat)) {
    const last = lastTickAlive(game, source, seat)
    const wasAlive = last >= source.firstTick
    if (flags.tick !== undefined || !wasAlive) {
      const when = wasAlive ? ` Its last tick alive is ${last}.` : ''
      const others = living.length > 0 ? ` Alive at tick ${tick}: ${listOf(living, names)}.` : ''
      throw new Refusal(`the snake in seat ${listOf([seat], names)} is dead at tick ${tick}.${when}${others}`)
    }
    source.seek(last)
  }
  return { source, engine: source.game, seat, names }
}
