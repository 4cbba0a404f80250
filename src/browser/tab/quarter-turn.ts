// On an upright phone, a wide board is shown turned clockwise by a quarter. The game and its record know nothing of it.
import { useMediaQuery } from '@vueuse/core'
import type { SnakeSnapshot, Snapshot } from '../../app/board/snapshot.ts'
import type { Key } from '../../app/controls/index.ts'
import { steeringOf } from '../../app/controls/keys.ts'
import type { GameModel } from '../../app/model.ts'
import { DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Cell, Direction } from '../../engine/types.ts'

export const isUpright = useMediaQuery(
  '(orientation: portrait) and (any-pointer: coarse), (orientation: portrait) and (max-width: 559px)',
)

const isTurned = ({ ground }: Snapshot) => isUpright.value && ground.cols > ground.rows
const clockwise = (direction: Direction) => DIRECTIONS[(wayOf(direction) + 1) % 4]
const turnedParts = new WeakMap<object, object>()

/** The ground and the hazards are drawn again whenever they are new objects, so each is turned only once. */
function once<Part extends object>(part: Part, turn: () => Part): Part {
  if (!turnedParts.has(part))
    turnedParts.set(part, turn())
  return turnedParts.get(part) as Part
}

/** A snapshot as this screen shows it. The cells turn, and not the picture, so that text and food stay upright. */
export function asShown(snapshot: Snapshot): Snapshot {
  if (!isTurned(snapshot))
    return snapshot
  const { ground, snakes, food, hazards, bonus, ghost, ghostFood, meals, fading } = snapshot
  const turn = ([x, y]: Cell): Cell => [ground.rows - 1 - y, x]
  const turnSnake = (snake: SnakeSnapshot) => {
    const { body, heading, headOn } = snake
    return { ...snake, body: body.map(turn), heading: clockwise(heading), headOn: headOn && turn(headOn) }
  }
  return {
    ...snapshot,
    ground: once(ground, () => ({ ...ground, cols: ground.rows, rows: ground.cols, walls: ground.walls.map(turn) })),
    hazards: once(hazards, () => hazards.map(turn)),
    snakes: snakes.map(turnSnake),
    food: food.map(turn),
    bonus: bonus && turn(bonus),
    ghost: ghost && turnSnake(ghost),
    ghostFood: ghostFood && turn(ghostFood),
    meals: meals.map(meal => ({ ...meal, cell: turn(meal.cell) })),
    fading: fading.map(each => ({ ...each, snake: turnSnake(each.snake) })),
  }
}

/** The key that sends a person's snake in a direction of the screen. */
export function keyToSteer({ menu, round, snapshot }: GameModel, person: number, onScreen: Direction): Key {
  const steering = [...steeringOf(menu.keys, round!.steeredSeats.length)]
  const shown = (direction: Direction) => isTurned(snapshot!) ? clockwise(direction) : direction
  return steering.find(([, way]) => way.person === person && shown(way.direction) === onScreen)![0]
}

/** The key to give the game, so that a steering key follows the screen. */
export function keyAsMeant(game: GameModel, key: Key): Key {
  const people = game.screen.name === 'playing' ? game.round!.steeredSeats.length : 0
  const way = people > 0 && isTurned(game.snapshot!) && steeringOf(game.menu.keys, people).get(key)
  return way ? keyToSteer(game, way.person, way.direction) : key
}
