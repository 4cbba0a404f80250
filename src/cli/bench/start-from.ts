// `--from`: games that start from a position of a request, a log or a record.
import { statSync } from 'node:fs'
import { counted } from '../../app/words.ts'
import { isUrl, safeSource } from '../../modes/bot-source.ts'
import { withoutDead } from '../../modes/game-setup.ts'
import type { GameSetup } from '../../modes/index.ts'
import { newSeries } from '../../modes/series.ts'
import { matchModeOf } from '../../modes/table.ts'
import { findAnyGame, withStore } from '../files/find-game.ts'
import { type Flags, playersOf } from '../flags/flags.ts'
import { type Moment, momentOf, tellSeat } from '../flags/tick-and-seat.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

/** What the games of a run started from. `seat` and `name` are those of the bot's snake in that file. */
export interface Origin {
  file: string
  tick: number
  seat: number
  name: string
}

/** A pipe is gone once it has been read, and a URL may hold a token, so no later command can name them. */
export function canReadAgain(target: string): boolean {
  if (isUrl(target))
    return false
  const isPipe = target === '-' || /^\/(?:dev|proc)\//.test(target)
  try {
    return !isPipe && statSync(target).isFile()
  }
  catch {
    return !isPipe // It is an ID or a code.
  }
}

/** The last `--rival` also plays all the snakes that are left over. */
function withRivals(flags: Flags, { engine, seat }: Moment): Flags {
  const isAlive = engine.snakes.map(({ died }) => died === null)
  const count = isAlive.filter(Boolean).length - 1
  if (flags.rival && flags.rival.length > count) {
    const others = count === 0 ? 'no other snake' : `only ${counted(count, 'other snake')}`
    throw new Refusal(`--rival is given too often: that position has ${others}.`)
  }
  const [, ...given] = playersOf(flags)
  const rival = Array.from({ length: count }, (_, index) => given[Math.min(index, given.length - 1)])
  return { ...flags, rival, botSeat: isAlive.slice(0, seat).filter(Boolean).length }
}

/** The game is not a stage or a daily, even if its position comes from one: it has another seed. */
function setupAt({ source, engine }: Moment, flags: Flags, seed: string): GameSetup {
  const { mode, maze, stage, day, match } = source.setup
  const rules = { ...source.setup.options, seed, startSpeed: flags.speed ?? source.setup.options.startSpeed }
  const timeout = flags.timeout || source.setup.timeout
  const start = { maze, day: null, ...timeout && { timeout }, ...withoutDead(rules, engine.position()) }
  if (match)
    return { ...start, mode: matchModeOf(rules), match: newSeries(playersOf(flags, true)) }
  return { ...start, mode: stage || day ? 'classic' : mode }
}

/** The flags that it returns have a `rival` for every other snake, and a `botSeat`. */
export async function startFrom(system: System, given: Flags, seed: string) {
  const game = await withStore(system, store => findAnyGame(system, store, given.from))
  if ('log' in game && game.contradiction)
    throw new Refusal(`--from does not have the rules of that game: ${game.contradiction}. replay can show it.`)
  const file = isUrl(given.from!) ? safeSource(given.from!) : given.from!
  const moment = momentOf(game, given, 'first')
  const { engine, source, seat, names } = moment
  const tick = engine.ticks
  if (engine.status === 'finished') {
    const hint = tick > source.firstTick ? ' Give an earlier --tick.' : ''
    throw new Refusal(`that game is over at tick ${tick}, so no move is left to play.${hint}`)
  }
  const flags = withRivals(given, moment)
  // The report of `sim` names the snake.
  if (given.watch)
    tellSeat(system, game, given, moment)
  return { setup: setupAt(moment, flags, seed), flags, origin: { file, tick, seat, name: names[seat] } }
}
