// A board can be shown turned by quarters, to suit a phone. The game and its record know nothing of it.
import { firstSnapshotOf, type SnakeSnapshot, type Snapshot } from '../../app/board/snapshot.ts'
import type { Key } from '../../app/controls/index.ts'
import { steeringOf } from '../../app/controls/keys.ts'
import type { GameModel } from '../../app/model.ts'
import { cellAhead, DIRECTIONS, wayOf } from '../../engine/directions.ts'
import type { Cell, Direction } from '../../engine/types.ts'
import type { GameSetup } from '../../modes/index.ts'
import { hasTouch, isUpright } from './device.ts'

const clockwise = (direction: Direction, quarters = 1) => DIRECTIONS[(wayOf(direction) + quarters) % 4]
const cache = new WeakMap<object, object>()

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy))
    return dx > 0 ? 'right' : 'left'
  return dy > 0 ? 'down' : 'up'
}

/** Calls `make` only once for each source. The ground and the hazards are drawn again whenever they are new objects. */
function cached<Result extends object>(source: object, make: () => Result): Result {
  if (!cache.has(source))
    cache.set(source, make())
  return cache.get(source) as Result
}

export function startOf(setup: GameSetup): Snapshot {
  return cached(setup, () => firstSnapshotOf(setup))
}

/** How many quarters clockwise. A live board is never turned, so that "down" means the same on every screen. */
function quartersOf({ live, round, snapshot }: GameModel): number {
  const { cols, rows } = snapshot!.ground
  if (live)
    return 0
  const people = round?.steeredSeats.length
  if (cols !== rows || !hasTouch.value || (people !== 2 && people !== 3))
    return isUpright.value && cols > rows ? 1 : 0
  // Battlesnake's starts are random, so the board turns to suit the friends' zones. Two keep their ends of the screen.
  const heads = round!.steeredSeats.map(seat => startOf(round!.setup).snakes[seat].body[0])
  const [[ax, ay], [bx, by]] = heads
  if (people === 2)
    return (4 + wayOf(isUpright.value ? 'down' : 'right') - wayOf(directionOf(bx - ax, by - ay))) % 4
  // Of three, one has the bottom zone. So the snake that is furthest ahead of the others, in any direction, goes there.
  const leads = (['down', 'right', 'up', 'left'] as const).map((direction) => {
    const [stepX, stepY] = cellAhead([0, 0], direction)
    const [first, second] = heads.map(([x, y]) => x * stepX + y * stepY).sort((a, b) => b - a)
    return first - second
  })
  return leads.indexOf(Math.max(...leads))
}

/** The cells turn, and not the picture, so that text and food stay upright. */
function turned(snapshot: Snapshot): Snapshot {
  const { ground, snakes, food, hazards, bonus, ghost, ghostFood, meals, fading } = snapshot
  const turn = ([x, y]: Cell): Cell => [ground.rows - 1 - y, x]
  const turnSnake = (snake: SnakeSnapshot) => {
    const { body, heading, headOn } = snake
    return { ...snake, body: body.map(turn), heading: clockwise(heading), headOn: headOn && turn(headOn) }
  }
  return {
    ...snapshot,
    ground: cached(ground, () => ({ ...ground, cols: ground.rows, rows: ground.cols, walls: ground.walls.map(turn) })),
    hazards: cached(hazards, () => hazards.map(turn)),
    snakes: snakes.map(turnSnake),
    food: food.map(turn),
    bonus: bonus && turn(bonus),
    ghost: ghost && turnSnake(ghost),
    ghostFood: ghostFood && turn(ghostFood),
    meals: meals.map(meal => ({ ...meal, cell: turn(meal.cell) })),
    fading: fading.map(each => ({ ...each, snake: turnSnake(each.snake) })),
  }
}

/** A snapshot of the open board, as this screen shows it. */
export function asShown(game: GameModel, snapshot: Snapshot): Snapshot {
  return Array.from({ length: quartersOf(game) }).reduce(turned, snapshot)
}

/** The key that sends a person's snake in a direction of the screen. */
export function keyToSteer(game: GameModel, person: number, onScreen: Direction): Key {
  const steering = [...steeringOf(game.menu.keys, game.round!.steeredSeats.length)]
  const direction = clockwise(onScreen, 4 - quartersOf(game))
  return steering.find(([, way]) => way.person === person && way.direction === direction)![0]
}

/** The key to give the game, so that a steering key follows the screen. */
export function keyAsMeant(game: GameModel, key: Key): Key {
  const people = game.screen.name === 'playing' ? game.round!.steeredSeats.length : 0
  const way = people > 0 && quartersOf(game) > 0 && steeringOf(game.menu.keys, people).get(key)
  return way ? keyToSteer(game, way.person, way.direction) : key
}
