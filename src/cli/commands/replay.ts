import { storyOf } from '../../app/result/ending-wording.ts'
import { logEnding, loggedDeath } from '../../app/result/log-wording.ts'
import { counted } from '../../app/words.ts'
import { loggedRequest } from '../../battlesnake/log.ts'
import { detailsOf, toBattlesnake } from '../../battlesnake/state.ts'
import { GameResult } from '../../engine/result.ts'
import type { Cause } from '../../engine/types.ts'
import { openReplay, type GameLog, isLog } from '../../records/game-log.ts'
import { type GameRecord, positionText, toAsciiJson, starsOf } from '../../records/record.ts'
import type { Store } from '../../records/store.ts'
import { type AnyGame, findAnyGame, withStore } from '../files/find-game.ts'
import { type Flags, refuseAny } from '../flags/flags.ts'
import { checkTick, momentOf, replayableOf, tellSeat } from '../flags/tick-and-seat.ts'
import { present } from '../front-ends/show-app.ts'
import type { System } from '../system.ts'

/** A game's result as text. */
export function resultOf(record: GameRecord): string {
  const { ticks, score, length, cause } = record
  const time = counted(ticks, 'tick')
  if (!record.match) {
    const result = cause && new GameResult(cause as Cause, { ...record, speed: record.options.startSpeed })
    return String(result ?? `The game is unfinished after ${time}, with score ${score} and length ${length}.`)
  }
  const { title, endings, headline, prize } = storyOf({ record })
  const opening = cause === null ? 'The round is unfinished' : title
  const stars = starsOf(record) > 0 ? `${headline} ` : ''
  return `${[`${opening} after ${time}`, ...endings.map(({ text }) => text), stars + prize.text].join('. ')}.`
}

/** A line for the result, and one for each snake. */
function resultOfLog(log: GameLog): string {
  const { positions, names } = log
  const snakeLines = names.map((name, seat) => {
    const last = positions.findLast(({ snakes }) => !snakes[seat].died)
    if (!last)
      return `Seat ${seat}, ${name}: not on the board.`
    const { body, growing, health } = last.snakes[seat]
    const state = last === positions.at(-1) ? 'alive' : `last seen at tick ${last.ticks ?? 0}`
    const death = log.deaths?.find(dead => dead.seat === seat)
    const cause = death ? ` ${loggedDeath(death, names).text}.` : ''
    return `Seat ${seat}, ${name}: ${state}, with length ${body.length + growing} and health ${health}.${cause}`
  })
  return [`${logEnding(log).text}, at tick ${positions.at(-1)!.ticks ?? 0}.`, ...snakeLines].join('\n')
}

function requestText(system: System, game: AnyGame, flags: Flags): string {
  const moment = momentOf(game, flags, 'last')
  const { engine, seat, names } = moment
  tellSeat(system, game, flags, moment)
  if ('log' in game)
    return toAsciiJson(loggedRequest(game, engine.ticks, seat))
  return toAsciiJson(toBattlesnake(engine, seat, detailsOf(game.record, names)))
}

function printedText(system: System, game: AnyGame, flags: Flags): string {
  const replayable = replayableOf(game)
  if (flags.request)
    return requestText(system, game, flags)
  if (flags.quiet)
    return `${isLog(replayable) ? resultOfLog(replayable) : resultOf(replayable)}\n`
  const source = openReplay(replayable)
  source.seek(flags.tick ?? source.lastTick)
  return positionText(source.setup, source.game)
}

export async function replay(system: System, flags: Flags, target: string | undefined): Promise<void> {
  const { tick, json, quiet, request } = flags
  if (quiet)
    refuseAny(flags, ['tick', 'json', 'request'], 'cannot go with --quiet')
  if (!request)
    refuseAny(flags, ['seat'], 'needs --request')

  async function find(store: Store): Promise<AnyGame> {
    const game = await findAnyGame(system, store, target)
    if (tick !== undefined)
      checkTick(openReplay(replayableOf(game)), tick)
    return game
  }

  if (json || quiet || request) {
    system.stdout.write(printedText(system, await withStore(system, find), flags))
    return
  }
  const opening = { name: 'replay', tick, isPaused: tick !== undefined, back: { name: 'home' } } as const
  return present(system, flags, async store => ({ ...opening, record: replayableOf(await find(store)) }))
}
