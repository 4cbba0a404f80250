// Reads a ladder game as if it were a log, and adds what only its frames say: why each snake died.
import type { MatchCause } from '../../engine/match/types.ts'
import type { LoggedDeath } from '../../records/game-log.ts'
import { RecordError } from '../../records/record.ts'
import { type OfficialGame, readEntries, resultLine } from '../log.ts'
import { DEFAULT_SETTINGS, DEFAULT_TIMEOUT_MS } from '../state.ts'
import type { Frame, FrameSnake, LadderGame } from './format.ts'

/** The older engine and the arena have different words for a snake that bites itself. */
const CAUSES = new Map<string, MatchCause>([
  ['wall-collision', 'wall'], ['self-collision', 'body'], ['snake-self-collision', 'body'],
  ['snake-collision', 'rival'], ['head-collision', 'head'], ['out-of-health', 'hunger'], ['hazard', 'hazard'],
])

/** The `game` of each request. */
function rulesOf({ ID, Ruleset, RulesetName, Map, SnakeTimeout }: LadderGame) {
  const { name, foodSpawnChance, minimumFood, damagePerTurn: hazardDamagePerTurn, shrinkEveryNTurns } = Ruleset
  const settings = {
    foodSpawnChance, minimumFood, ...DEFAULT_SETTINGS, hazardDamagePerTurn, royale: { shrinkEveryNTurns },
  }
  const ruleset = { name: RulesetName || name || 'standard', version: 'temir-sg', settings }
  return { id: ID, ruleset, map: Map, timeout: SnakeTimeout || DEFAULT_TIMEOUT_MS, source: 'custom' }
}

function snakeOf({ ID, Name, Latency, Health, Body, Shout, Squad, Color, HeadType, TailType }: FrameSnake) {
  const state = { health: Health, body: Body, head: Body[0], length: Body.length, shout: Shout, squad: Squad }
  const customizations = { color: Color, head: HeadType, tail: TailType }
  return { id: ID, name: Name, latency: String(Latency), ...state, customizations }
}

function deathsOf(frames: Frame[], ids: string[], timeout: number): LoggedDeath[] {
  return ids.flatMap((id, seat) => {
    const states = frames.map(({ Snakes }) => Snakes.find(({ ID }) => ID === id))
    const tick = states.findIndex(snake => snake?.Death)
    const snake = states[tick]
    if (!snake?.Death)
      return []
    const by = ids.indexOf(snake.Death.EliminatedBy)
    // A server that refuses the connection has an `Error` too, but a low latency.
    const isTimeout = snake.Error !== '' && snake.Latency >= timeout
    return { seat, tick, cause: CAUSES.get(snake.Death.Cause) ?? null, by: by < 0 ? null : by, isTimeout }
  })
}

/** Why our engine could not play on from a position of this game, if so. */
function contradictionOf({ Ruleset, RulesetName }: LadderGame, frames: Frame[], isRoyale: boolean) {
  if (!RulesetName && !Ruleset.name)
    return 'the engine does not state them'
  const layouts = new Set(frames.map(({ Hazards }) => Hazards.map(({ x, y }) => `${x},${y}`).sort().join()))
  return layouts.size > 1 && !isRoyale ? 'its hazards move' : undefined
}

const livingIn = ({ Snakes }: Frame) => Snakes.filter(({ Death }) => !Death)

/** Throws a `RecordError` with the cause if the game cannot be played. */
export function readLadderGame(ladderGame: LadderGame, frames: Frame[]): OfficialGame {
  const { Width: width, Height: height, Status } = ladderGame
  if (frames.length === 0)
    throw new RecordError(`The game has ${['stopped', 'running'].includes(Status) ? 'not started' : 'no turns'}.`)
  const game = rulesOf(ladderGame)
  const { Snakes: starters } = frames[0]
  const [lastLiving] = frames.map(livingIn).findLast(snakes => snakes.length > 0) ?? starters
  const lines: unknown[] = frames.map((frame) => {
    const board = { height, width, snakes: livingIn(frame).map(snakeOf), food: frame.Food, hazards: frame.Hazards }
    const you = snakeOf(frame.Snakes.find(({ ID }) => ID === lastLiving.ID) ?? lastLiving)
    return { game, turn: frame.Turn, board, you }
  })

  const last = frames.at(-1)!
  const survivors = livingIn(last).map(snakeOf)
  const warnings: string[] = []
  const state = Status === 'running' ? 'is still running' : 'was cut short'
  if (survivors.length < Math.min(starters.length, 2))
    lines.push(resultLine(survivors[0], starters.length))
  else
    warnings.push(`The game ${state}: it has no result, and stops at turn ${last.Turn}.`)

  const read = readEntries(lines.map((value, offset) => ({ value, offset })), turn => `turn ${turn}: `)
  const deaths = deathsOf(frames, read.ids, game.timeout)
  const log = { ...read.log, deaths, warnings: [...warnings, ...read.log.warnings] }
  const isRoyale = [game.ruleset.name, game.map].includes('royale')
  return { ...read, log, contradiction: contradictionOf(ladderGame, frames, isRoyale) }
}
