// A game in the format of version 1 of the Battlesnake API.
import { demandWhole } from '../engine/checks.ts'
import { cellAhead } from '../engine/directions.ts'
import type { Engine } from '../engine/engine.ts'
import { FULL_HEALTH } from '../engine/match/contestant.ts'
import type { MatchOptions, MatchSnake } from '../engine/match/types.ts'
import type { Cell } from '../engine/types.ts'
import type { MatchMode } from '../modes/setup.ts'
import { matchModeOf } from '../modes/table.ts'
import type { GameRecord } from '../records/record.ts'

export const DEFAULT_TIMEOUT_MS = 500
export const DEFAULT_CUSTOMIZATIONS = { color: '#888888', head: 'default', tail: 'default' }
export type Customizations = typeof DEFAULT_CUSTOMIZATIONS

/** The official engine sends these values in every game, also when its rules do not use them. */
export const DEFAULT_SETTINGS = {
  hazardDamagePerTurn: 14,
  hazardMap: '',
  hazardMapAuthor: '',
  royale: { shrinkEveryNTurns: 25 },
  squad: { allowBodyCollisions: false, sharedElimination: false, sharedHealth: false, sharedLength: false },
}

const RULESET_NAMES: Record<MatchMode | 'solo', { solid: string, wrapped: string }> = {
  solo: { solid: 'solo', wrapped: 'wrapped' },
  versus: { solid: 'standard', wrapped: 'wrapped' },
  battlesnake: { solid: 'standard', wrapped: 'wrapped' },
  royale: { solid: 'royale', wrapped: 'wrapped' },
  constrictor: { solid: 'constrictor', wrapped: 'wrapped_constrictor' },
}

export interface SnakeDetails {
  name?: string
  latency?: string
  shout?: string
  customizations?: Customizations
}

/** The parts of a request that the engine does not know. */
export interface GameDetails {
  id: string
  /** In ms. */
  timeout: number
  /** By seat. */
  snakes: SnakeDetails[]
}

const NO_DETAILS: GameDetails = { id: 'temir-sg', timeout: DEFAULT_TIMEOUT_MS, snakes: [] }

/** A record has no ID of Battlesnake's, so its seed stands in. */
export function detailsOf({ options, timeout }: GameRecord, names: readonly string[]): GameDetails {
  return { id: options.seed, timeout: timeout ?? DEFAULT_TIMEOUT_MS, snakes: names.map(name => ({ name })) }
}

/** The API has no bonus, so the bonus is sent as food. */
function foodOf({ allFood, bonusFood }: Engine): Cell[] {
  return bonusFood ? [...allFood, [bonusFood.x, bonusFood.y]] : allFood
}

/** The API has no walls, so they are sent as hazards that kill at once. */
function damageOf({ options, walls }: Engine): number {
  const { hazardDamage }: MatchOptions = options
  return hazardDamage || (walls.length > 0 ? FULL_HEALTH : DEFAULT_SETTINGS.hazardDamagePerTurn)
}

/** A wall is listed as often as it takes to kill. Hazards that do no damage are left out. */
function hazardsOf(game: Engine): Cell[] {
  const { hazardDamage }: MatchOptions = game.options
  const walls = new Array<readonly Cell[]>(Math.ceil(FULL_HEALTH / damageOf(game))).fill(game.walls).flat()
  return hazardDamage && game.hazards ? [...walls, ...game.hazards] : walls
}

function mapOf({ shrinkEvery }: MatchOptions): string {
  return shrinkEvery ? 'royale' : 'standard'
}

function rulesetOf(game: Engine) {
  const names = RULESET_NAMES[game.snakes.length === 1 ? 'solo' : matchModeOf(game.options)]
  const { foodChance = 0, minFood = 1, shrinkEvery }: MatchOptions = game.options
  const settings = {
    foodSpawnChance: foodChance,
    minimumFood: minFood,
    ...DEFAULT_SETTINGS,
    hazardDamagePerTurn: damageOf(game),
    ...shrinkEvery && { royale: { shrinkEveryNTurns: shrinkEvery } },
  }
  return { name: game.wrap ? names.wrapped : names.solid, version: 'temir-sg', settings }
}

/** The API repeats the tail's cell once for each cell that the snake will still grow. */
function padded(cells: Cell[], length: number): Cell[] {
  while (cells.length < length)
    cells.push(cells[cells.length - 1])
  return cells
}

/** Our engine leaves a dead snake where it was. The official one shows it after its fatal move, even off the board. */
function afterFatalMove({ options, wrap, cols, rows }: Engine, snake: MatchSnake) {
  const { alwaysGrow }: MatchOptions = options
  const { body, head, heading, size, growing, health, died } = snake
  const [x, y] = cellAhead(head, heading)
  const newHead: Cell = wrap ? [(x + cols) % cols, (y + rows) % rows] : [x, y]
  // Heads that meet on food both eat it. The size already counts that meal.
  const hasEaten = died === 'head' && health === FULL_HEALTH && growing > 0 && !alwaysGrow
  const moved = [newHead, ...body].slice(0, size - Number(hasEaten))
  // In constrictor, even a dead snake is fed.
  return alwaysGrow
    ? { cells: padded(moved, Math.max(size, moved.length + 1)), health: FULL_HEALTH }
    : { cells: padded(moved, size), health }
}

/** The body of `/start`, `/move` and `/end` for one seat. */
export function toBattlesnake(game: Engine, seat: number, details = NO_DETAILS) {
  const bottom = game.rows - 1
  const pointOf = (cell: Cell) => ({ x: cell[0], y: bottom - cell[1] })
  const all = game.snakes
  demandWhole(seat, 'seat', 0, all.length - 1)
  const snakes = all.map((snake, index) => {
    const { cells, health } = snake.death
      ? afterFatalMove(game, snake)
      : { cells: padded(snake.body, snake.size), health: snake.health }
    const body = cells.map(pointOf)
    const {
      name = `Snake ${index + 1}`, latency = '0', shout = '', customizations = DEFAULT_CUSTOMIZATIONS,
    } = details.snakes[index] ?? {}
    const id = `snake-${index + 1}`
    return { id, name, latency, health, body, head: body[0], length: body.length, shout, squad: '', customizations }
  })
  const { id, timeout } = details
  return {
    game: { id, ruleset: rulesetOf(game), map: mapOf(game.options), timeout, source: 'custom' },
    turn: game.ticks,
    board: {
      height: game.rows,
      width: game.cols,
      snakes: snakes.filter((_, index) => all[index].died === null),
      food: foodOf(game).map(pointOf),
      hazards: hazardsOf(game).map(pointOf),
    },
    you: snakes[seat],
  }
}
