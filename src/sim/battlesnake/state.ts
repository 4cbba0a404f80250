// A game as version 1 of the Battlesnake API has it.
import { SnakeGame } from '../../engine/game.ts'
import { FULL_HEALTH } from '../../engine/match/contestant.ts'
import type { MatchOptions } from '../../engine/match/types.ts'
import type { Cell } from '../../engine/types.ts'
import type { Engine } from '../../engine/engine.ts'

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

/** A server knows no bonus, so it is told that the bonus is food. */
function foodOf(game: Engine): Cell[] {
  const bonus = game instanceof SnakeGame ? game.bonusFood : null
  return bonus ? [...game.allFood, [bonus.x, bonus.y]] : game.allFood
}

function rulesetOf(game: Engine) {
  const isSolo = game.snakes.length === 1
  const { foodChance = 0, minFood = 1 }: MatchOptions = game.options
  const settings = {
    foodSpawnChance: foodChance,
    minimumFood: minFood,
    hazardDamagePerTurn: game.walls.length > 0 ? FULL_HEALTH : 0,
  }
  return { name: game.wrap ? 'wrapped' : isSolo ? 'solo' : 'standard', version: 'temir-sg', settings }
}

/** The body of `/start`, `/move` and `/end`. */
export function stateOf(game: Engine, seat: number, { id: gameId, timeout, manners }: Table): string {
  const bottom = game.rows - 1
  const pointOf = (cell: Cell) => ({ x: cell[0], y: bottom - cell[1] })
  const all = game.snakes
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
      snakes: snakes.filter((_, place) => all[place].died === null),
    },
    you: snakes[seat],
  })
}
