// Reads a game from a Battlesnake engine as if it were a log, and adds what only its frames say.
import { readEntries, resultLine } from '../../../battlesnake/log.ts'
import type { MatchCause } from '../../../engine/match/types.ts'
import type { LoggedDeath } from '../../../records/game-log.ts'
import { download, type Frame, type FrameSnake } from './download.ts'
import { type GivenRules, rulesOf } from './rules.ts'

/** The two engines have different words for a snake that bites itself. */
const CAUSES = new Map<string, MatchCause>([
  ['wall-collision', 'wall'], ['self-collision', 'body'], ['snake-self-collision', 'body'],
  ['snake-collision', 'rival'], ['head-collision', 'head'], ['out-of-health', 'hunger'], ['hazard', 'hazard'],
])

function snakeOf({ ID, Name, Latency, Health, Body, Shout, Squad, Color, HeadType, TailType }: FrameSnake) {
  // After a timeout, the engine's own request says 0.
  const latency = /^\d+$/.test(String(Latency)) ? String(Latency) : '0'
  const state = { health: Health, body: Body, head: Body[0], length: Body.length, shout: Shout, squad: Squad }
  return { id: ID, name: Name, latency, ...state, customizations: { color: Color, head: HeadType, tail: TailType } }
}

function deathsOf(frames: Frame[], ids: string[]): LoggedDeath[] {
  return ids.flatMap((id, seat) => {
    const states = frames.map(({ Snakes }) => Snakes.find(({ ID }) => ID === id))
    const tick = states.findIndex(snake => snake?.Death)
    const { Death, Latency } = states[tick] ?? {}
    if (!Death)
      return []
    const [cause = null, by] = [CAUSES.get(Death.Cause), ids.indexOf(Death.EliminatedBy)]
    return { seat, tick, cause, by: by < 0 ? null : by, isTimeout: Latency === 'timeout' }
  })
}

const livingIn = ({ Snakes }: Frame) => Snakes.filter(({ Death }) => !Death)

/** Throws a `RecordError` with the cause if the game cannot be fetched or played, or does not fit `given`. */
export async function fetchGame(link: string, given: GivenRules, onProgress: (turns: number) => void) {
  const { game: engineGame, frames } = await download(link, onProgress)
  const { Width: width, Height: height, Status } = engineGame
  const { game, warnings, contradiction } = rulesOf(engineGame, frames, given)
  const { Snakes: starters } = frames[0]
  const [lastLiving] = frames.map(livingIn).findLast(snakes => snakes.length > 0) ?? starters
  const lines: unknown[] = frames.map((frame) => {
    const board = { height, width, snakes: livingIn(frame).map(snakeOf), food: frame.Food, hazards: frame.Hazards }
    const you = snakeOf(frame.Snakes.find(({ ID }) => ID === lastLiving.ID) ?? lastLiving)
    return { game, turn: frame.Turn, board, you }
  })

  const last = frames.at(-1)!
  const survivors = livingIn(last).map(snakeOf)
  const state = ['running', 'pending'].includes(Status) ? 'is still running' : 'was cut short'
  if (survivors.length < Math.min(starters.length, 2))
    lines.push(resultLine(survivors[0], starters.length))
  else
    warnings.unshift(`The game ${state}: it has no result, and stops at turn ${last.Turn}.`)

  const read = readEntries(lines.map((value, offset) => ({ value, offset })), turn => `turn ${turn}: `)
  const log = { ...read.log, deaths: deathsOf(frames, read.ids), warnings: [...warnings, ...read.log.warnings] }
  return { ...read, log, contradiction }
}
