// A game as version 1 of the Battlesnake API has it.
import { SnakeGame } from '../../engine/game.ts'
import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { Cell } from '../../engine/types.ts'
import type { Engine } from '../../modes/game-setup.ts'

/** What a server has said of its snake, which every other server is shown too. */
export interface Manner {
  latency: string
  shout: string
  customizations: { color: string, head: string, tail: string }
}

export const PLAIN: Manner = {
  latency: '0', shout: '', customizations: { color: '#888888', head: 'default', tail: 'default' },
}

/** What the servers in one game have in common. */
export interface Table {
  id: string
  /** In ms. */
  timeout: number
  /** By seat. Only a server's is there. */
  manners: (Manner | undefined)[]
}

function snakesOf(game: Engine) {
  if (!(game instanceof SnakeGame))
    return game.snakes.map(({ body, growing, health, died }) => ({ body, growing, health, isAlive: died === null }))
  const { body, growing, cause } = game.position()
  return [{ body, growing, health: FULL_HEALTH, isAlive: cause !== 'wall' && cause !== 'body' }]
}

function foodOf(game: Engine): Cell[] {
  if (!(game instanceof SnakeGame))
    return game.food
  const { food, bonusFood } = game
  return [...food ? [food] : [], ...bonusFood ? [[bonusFood.x, bonusFood.y] as const] : []]
}

function rulesetOf(game: Engine) {
  const isSolo = game instanceof SnakeGame
  const settings = {
    foodSpawnChance: isSolo ? 0 : game.foodChance,
    minimumFood: isSolo ? 1 : game.minFood,
    hazardDamagePerTurn: game.walls.length > 0 ? FULL_HEALTH : 0,
  }
  return { name: game.wrap ? 'wrapped' : isSolo ? 'solo' : 'standard', version: 'temir-sg', settings }
}

/** The body of `/start`, `/move` and `/end`. */
export function stateOf(game: Engine, seat: number, { id: gameId, timeout, manners }: Table): string {
  const bottom = game.rows - 1
  const pointOf = (cell: Cell) => ({ x: cell[0], y: bottom - cell[1] })
  const all = snakesOf(game)
  const snakes = all.map(({ body: cells, growing, health }, place) => {
    const body = cells.map(pointOf)
    while (body.length < cells.length + growing)
      body.push(body[cells.length - 1])
    const { latency, shout, customizations } = manners[place] ?? PLAIN
    const [id, name] = [`snake-${place + 1}`, `Snake ${place + 1}`]
    return { id, name, health, length: body.length, head: body[0], body, latency, shout, customizations }
  })
  return JSON.stringify({
    game: { id: gameId, ruleset: rulesetOf(game), map: 'standard', timeout, source: 'custom' },
    turn: game.ticks,
    board: {
      width: game.cols,
      height: game.rows,
      food: foodOf(game).map(pointOf),
      hazards: game.walls.map(pointOf),
      snakes: snakes.filter((_, place) => all[place].isAlive),
    },
    you: snakes[seat],
  })
}
