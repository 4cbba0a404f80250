// `blocks` at three pixels a cell or more. The last pixel of each cell is a gap, across and down, so that the stretches
// of a coil lie apart. Above six pixels a cell, the same pictures are enlarged.
import { directionBetween, type SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import { cellAhead } from '../../src/engine/directions.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { zoomOf } from '../../src/terminal-layout/room.ts'
import { type Artist, type Figure, hasNumberAt, type Stride } from './artist.ts'
import { label, type Shape, sprite, type Stamp } from './canvas.ts'
import { type Ink, INKS, snakeInk } from './inks.ts'
import { tallText } from './large-text.ts'
import { smallDigit, type SpriteName, spriteShape } from './sprites.ts'

/** The tail narrows over this many cells. */
const TAPER_CELLS = 1.25
/** The tongue is out for two ticks in this many. */
const TONGUE_TICKS = 9

function shapeOf(side: number, markAt: (x: number, y: number) => string): Shape {
  return Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => markAt(x, y)).join(''))
}

/** Turns a square shape that looks right. */
function turned(shape: Shape, heading: Direction): Shape {
  const last = shape.length - 1
  return shapeOf(shape.length, (x, y) => {
    return { right: shape[y][x], left: shape[y][last - x], down: shape[x][y], up: shape[x][last - y] }[heading]
  })
}

/** Each pixel becomes a square. A corner that lies in a step takes the colour around it, which smooths the step. */
function enlarged(shape: Shape, zoom: number): Shape {
  const sideOf = (at: number) => at % zoom === 0 ? -1 : at % zoom === zoom - 1 ? 1 : 0
  return shapeOf(zoom * shape.length, (across, down) => {
    const [x, y, toX, toY] = [Math.floor(across / zoom), Math.floor(down / zoom), sideOf(across), sideOf(down)]
    const at = (stepX: number, stepY: number) => shape[y + stepY]?.[x + stepX] ?? shape[y][x]
    const around = at(toX, 0)
    const isStep = around === at(0, toY) && around !== at(-toX, 0) && around !== at(0, -toY)
    // A pupil is too small to lose any of it.
    return isStep && at(0, 0) !== 'k' ? around : at(0, 0)
  })
}

/**
 * One cell of a body: the pixels near a line that comes in on the `back` side and leaves on the `front` side.
 * The tail's tip is `tip` pixels behind the middle of the cell.
 */
function segmentShape(pixels: number, front: Direction, back: Direction, tip: number, isSwollen: boolean): Shape {
  const middle = pixels / 2
  const radius = middle - 0.7
  const isStraight = String(cellAhead(cellAhead([0, 0], front), back)) === '0,0'
  function isInside(x: number, y: number): boolean {
    const distance = Math.hypot(x - middle, y - middle)
    return (isSwollen && distance <= middle + 0.3) || [front, back].some((side) => {
      const [stepX, stepY] = cellAhead([0, 0], side)
      const outwards = (x - middle) * stepX + (y - middle) * stepY
      if (outwards < 0 && isStraight)
        return false
      // It is a little off centre, so that a body of an even width also ends in a point.
      const across = outwards < 0 ? distance : Math.abs((stepY ? x : y) - middle + pixels % 2 / 5)
      const fromTip = tip + Math.max(0, outwards) * (side === front ? 1 : -1)
      return fromTip >= 0 && across <= radius * Math.min(1, 0.2 + fromTip / (TAPER_CELLS * pixels)) + 0.1
    })
  }
  // The light comes from above. A body of two pixels has no room for shading.
  return shapeOf(pixels + 1, (x, y) => {
    if (!isInside(x, y))
      return '.'
    if (pixels === 3)
      return '#'
    if (!isInside(x, y + 1) || !isInside(x + 1, y))
      return '-'
    return isInside(x, y - 1) && isInside(x - 1, y) ? '#' : '+'
  })
}

export function pixelArtist(scale: number): Artist {
  const zoom = zoomOf(scale)
  const pixels = scale / zoom
  const shapes = new Map<string, Shape>()

  /** Stamps the shape that `key` names on a cell, which can be a fraction. The shape is made only once. */
  function stamp([x, y]: Cell, ink: Ink, key: string, make: () => Shape): Stamp {
    if (!shapes.has(key))
      shapes.set(key, zoom > 1 ? enlarged(make(), zoom) : make())
    return sprite(Math.round(x * scale) - zoom, Math.round(y * scale) - zoom, shapes.get(key)!, ink)
  }

  function picture(name: SpriteName, cell: Cell, ink: Ink, heading: Direction = 'right'): Stamp {
    return stamp(cell, ink, `${name} ${heading}`, () => turned(spriteShape(name, pixels), heading))
  }

  /** A shape that leaves the gap above it and on its left to the cells there. */
  function tile(cell: Cell, ink: Ink, key: string, markAt: (x: number, y: number) => string): Stamp[] {
    return [stamp(cell, ink, key, () => shapeOf(pixels + 1, (x, y) => x > 0 && y > 0 ? markAt(x, y) : '.'))]
  }

  /** On the line that is nearest to the middle of a cell. */
  function written([x, y]: Cell, text: string, ink: Ink, background: Ink): Stamp {
    const middle = (scale - zoom - 1) >> 1
    return label(Math.round(x * scale) + middle, Math.round(y * scale) + middle, text, ink, background)
  }

  function digitOn(cell: Cell, digit: number): Stamp[] {
    if (pixels === 3)
      return [picture('apple', cell, INKS.food), written(cell, String(digit), INKS.bonus, INKS.food)]
    return [stamp(cell, INKS.gold, `digit ${digit}`, () => {
      const glyph = pixels === 6 ? tallText(String(digit), '#') : smallDigit(digit)
      return shapeOf(pixels + 1, (x, y) => glyph[y]?.[x] === '#' ? '#' : '.')
    })]
  }

  function segment(path: readonly Cell[], index: number, ink: Ink, tip = Infinity, isSwollen = false): Stamp {
    const [inFront, cell, behind] = [path[index - 1], path[index], path[index + 1]]
    const front = directionBetween(cell, inFront)
    const back = behind ? directionBetween(cell, behind) : directionBetween(inFront, cell)
    const key = `${front} ${back} ${tip} ${isSwollen}`
    return stamp(cell, ink, key, () => segmentShape(pixels, front, back, tip, isSwollen))
  }

  /** The last two cells taper, so they belong to the ends. */
  function trunk({ body, bulges }: SnakeSnapshot, inkAt: Figure['inkAt']): Stamp[] {
    // In a coil, a swelling would close the gap.
    const isAgainstItself = (index: number) => body.some(([x, y], other) => {
      return Math.abs(x - body[index][0]) + Math.abs(y - body[index][1]) === 1 && Math.abs(other - index) > 1
    })
    const swollen = bulges.map(({ index }) => index).filter(index => !isAgainstItself(index))
    return body.slice(2, -1).map((_, at) => segment(body, at + 1, inkAt(at + 1), Infinity, swollen.includes(at + 1)))
  }

  function tail({ body }: SnakeSnapshot, inkAt: Figure['inkAt'], { lag, from }: Stride): Stamp[] {
    // A snake that grows leaves its tail where it was.
    const isMoving = lag > 0 && from.length === body.length
    const path = isMoving ? [...body, from.at(-1)!] : body
    const stamps: Stamp[] = []
    for (let index = Math.max(1, body.length - 2); index < path.length; index++) {
      const tip = (body.length - 1 - index) * pixels + pixels / 2 + (isMoving ? lag : 0)
      stamps.push(segment(path, index, inkAt(index), tip))
    }
    return stamps
  }

  function head({ seat, body: [cell], heading, mood, fate, movedAt }: Figure, { lag, from }: Stride): Stamp[] {
    const ahead = (place: Cell, cells: number) => cellAhead(place, heading, cells)
    // The two places differ only when the head is crossing an open edge.
    const isCrossing = lag > 0 && String(ahead(from[0], 1)) !== String(cell)
    const places = [ahead(cell, -lag / pixels), ...isCrossing ? [ahead(from[0], 1 - lag / pixels)] : []]
    const hasTongue = mood === 'happy' || (mood === 'hungry' && (movedAt + 4 * seat) % TONGUE_TICKS < 2)
    return places.flatMap(place => [
      ...hasTongue ? [picture('tongue', ahead(place, 1), INKS.food, heading)] : [],
      picture(mood, place, fate === 'crashed' ? INKS.blink : snakeInk(seat), heading),
    ])
  }

  function numbers(snake: Figure, { lag, from }: Stride): Stamp[] {
    return snake.body.flatMap((cell, index) => {
      if (!hasNumberAt(snake, index))
        return []
      const place = index === 1 && from[1] ? cellAhead(cell, directionBetween(cell, from[1]), lag / pixels) : cell
      return written(place, String(snake.seat + 1), INKS.dark, snake.inkAt(index))
    })
  }

  return {
    faded: (cell, ink) => tile(cell, ink.stipple!, 'faded', (x, y) => (x + y) % 2 ? '.' : '#'),
    hazard: cell => tile(cell, INKS.hazard, 'hazard', (x, y) => (x + y) % pixels < pixels / 3 ? '+' : '#'),
    wall: cell => [picture('wall', cell, INKS.wall)],
    ghost: snake => [
      ...trunk(snake, () => INKS.ghost),
      ...tail(snake, () => INKS.ghost, { lag: 0, from: [] }),
      picture('hungry', snake.body[0], INKS.ghost, snake.heading),
    ],
    ghostFood: cell => [stamp(cell, INKS.ghost, 'ghost food', () => {
      return spriteShape('apple', pixels).map(row => row.replace(/[wgt]/g, '+'))
    })],
    food: (cell, digit) => digit ? digitOn(cell, digit) : [picture('apple', cell, INKS.food)],
    bonus: cell => [picture('gem', cell, INKS.bonus)],
    body: snake => trunk(snake, snake.inkAt),
    ends: (snake, stride) => [...tail(snake, snake.inkAt, stride), ...numbers(snake, stride), ...head(snake, stride)],
    crash: (cell, isOnHead) => isOnHead ? [] : [picture('burst', cell, INKS.gold)],
  }
}
