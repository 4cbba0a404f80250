import type { Cell } from '../../engine/types.ts'
import { BLOCK_COLS, BLOCK_ROWS, rectangle, type Sketch } from './sketch.ts'

// Do not change what this file draws. It also generates past dailies, and their records are checked against it.

/** Rows of blocks, separated by slashes. */
const PIECES = ['##/#.', '###/#..', '###/.#.', '##./.##', '##/##', '###/#../#..', '.#./###/.#.', '####/#...', '###']
const STUDS = ['#', '#', '##', '##', '###', '##/#.']

/** A shape with its top left at `[0, 0]`, turned or flipped at random. */
function anyWayRound(sketch: Sketch, shape: string): Cell[] {
  const rows = shape.split('/')
  const [flipX, flipY, swap] = [sketch.between(0, 1), sketch.between(0, 1), sketch.between(0, 1)]
  return rectangle(0, 0, rows[0].length, rows.length)
    .filter(([x, y]) => rows[flipY ? rows.length - 1 - y : y][flipX ? rows[0].length - 1 - x : x] === '#')
    .map(([x, y]) => swap ? [y, x] : [x, y])
}

function moved(blocks: readonly Cell[], right: number, down: number): Cell[] {
  return blocks.map(([x, y]) => [x + right, y + down])
}

/** Places up to `count` copies of shapes where they touch no other wall. */
function scatter(sketch: Sketch, count: number, nextShape: () => Cell[]): void {
  for (let tries = 0; count > 0 && tries < 12; tries++) {
    if (sketch.drawApart(moved(nextShape(), sketch.between(0, 6), sketch.between(0, 7))))
      count--
  }
}

function addStuds(sketch: Sketch, count: number): void {
  scatter(sketch, count, () => anyWayRound(sketch, sketch.oneOf(STUDS)))
}

function eitherSymmetry(sketch: Sketch): void {
  sketch.symmetry = sketch.oneOf(['mirrors', 'half-turn'] as const)
}

/** One piece, repeated all over the board. */
function islands(sketch: Sketch): void {
  eitherSymmetry(sketch)
  const piece = sketch.oneOf(PIECES)
  scatter(sketch, 3, () => anyWayRound(sketch, piece))
  addStuds(sketch, 1)
}

/** Vertical walls, alternately from the top and from the bottom. */
function slalom(sketch: Sketch): void {
  sketch.symmetry = 'half-turn'
  let fromTop = sketch.between(0, 1) === 1
  for (let x = sketch.between(1, 2); x <= 5; x += sketch.between(2, 3)) {
    const length = sketch.between(3, 6)
    const inset = sketch.oneOf([0, 0, 1, 2])
    const top = fromTop ? inset : BLOCK_ROWS - inset - length
    sketch.draw(rectangle(x, top, 1, length))
    if (sketch.between(0, 1) === 1)
      sketch.draw(rectangle(x - 1, fromTop ? top + length - 1 : top, sketch.between(2, 3), 1))
    fromTop = !fromTop
  }
  addStuds(sketch, sketch.between(0, 1))
}

/** Walls from edge to edge, with a door in each stretch. */
function rooms(sketch: Sketch): void {
  eitherSymmetry(sketch)
  const x = sketch.between(3, 5)
  const y = sketch.between(2, 4)
  const sideDoor = rectangle(sketch.between(0, x - 2), y, sketch.between(1, 2), 1)
  sketch.draw(rectangle(0, y, x, 1), sideDoor)
  const upperDoor = rectangle(x, sketch.between(0, y - 1), 1, sketch.between(1, 2))
  const lowerDoor = rectangle(x, sketch.between(y + 1, 7), 1, 2)
  if (sketch.symmetry === 'mirrors')
    sketch.draw(rectangle(x, 0, 1, y + 1), upperDoor)
  else
    sketch.draw(rectangle(x, 0, 1, BLOCK_ROWS), [...upperDoor, ...lowerDoor])
  addStuds(sketch, sketch.between(1, 2))
}

/** A wall round the centre, with gates. */
function courtyard(sketch: Sketch): void {
  eitherSymmetry(sketch)
  const left = sketch.between(1, 4)
  const top = sketch.between(1, 2)
  const ring = [...rectangle(left, top, BLOCK_COLS - 2 * left, 1), ...rectangle(left, top, 1, BLOCK_ROWS - 2 * top)]
  const topGate = rectangle(sketch.between(left + 2, 6), top, sketch.between(1, 3), 1)
  const sideGate = rectangle(left, sketch.between(top + 1, 4), 1, sketch.between(1, 2))
  sketch.draw(ring, [...topGate, ...sideGate])
  addStuds(sketch, sketch.between(1, 2))
}

/** Long horizontal walls, each with a gap. */
function terraces(sketch: Sketch): void {
  eitherSymmetry(sketch)
  const reach = sketch.symmetry === 'mirrors' ? 7 : 12
  for (const y of sketch.oneOf([[1, 3], [2, 4], [1, 4]])) {
    const left = sketch.between(0, 3)
    const length = sketch.between(3, reach - left)
    sketch.draw(rectangle(left, y, length, 1), rectangle(sketch.between(left + 2, reach), y, sketch.between(1, 2), 1))
  }
  addStuds(sketch, sketch.between(1, 2))
}

/** Flights of steps that all lean one way. */
function stairs(sketch: Sketch): void {
  eitherSymmetry(sketch)
  const lean = sketch.oneOf([1, -1])
  const tread = sketch.between(2, 3)
  const shift = lean * (tread - 1)
  scatter(sketch, 3, () => rectangle(0, 0, tread, sketch.between(2, 4)).map(([x, y]) => [x + shift * y, y]))
  addStuds(sketch, 1)
}

/** A centrepiece, in a hall whose corners are cut off. */
function plaza(sketch: Sketch): void {
  const width = sketch.between(1, 4)
  const height = sketch.between(1, 3)
  sketch.draw(rectangle(0, 0, width, height).filter(([x, y]) => x * height + y * width < width * height))
  for (let y = sketch.between(2, 3); y <= 4; y++) {
    const left = sketch.between(4, 6)
    sketch.draw(rectangle(left, y, sketch.between(1, 7 - left), 1))
  }
  eitherSymmetry(sketch)
  addStuds(sketch, sketch.between(1, 2))
}

/** One for each day of the week. The list starts on Thursday, because 1970-01-01 was one. */
export const FAMILIES = [stairs, rooms, courtyard, plaza, islands, slalom, terraces]
