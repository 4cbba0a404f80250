// `blocks` at one and two pixels a cell, where a thing is little more than a square of its colour.
import { directionBetween, type Mood } from '../../src/app/board/snapshot.ts'
import type { BoardSize } from '../../src/app/platform.ts'
import { cellAhead } from '../../src/engine/directions.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { type Artist, type Figure, hasNumberAt, indexesIn, type Stride } from './artist.ts'
import { label, sprite, type Stamp } from './canvas.ts'
import { hazardInk, type Ink, INKS, SNAKE_INKS } from './inks.ts'

const PIXEL = ['#']
const SQUARE = ['##', '##']
const APPLE = ['#g', '##']
const GLOW = ['.##.', '####', '####', '.##.']
const EYES: Record<Mood, string> = {
  hungry: '••', eating: '^^', feasting: '**', afraid: 'OO', dazed: 'XX', happy: '^^',
}
/** With no colour there is no face, so the head is an arrow. */
const ARROWS: Record<Direction, string> = { up: '▲▲', right: '►►', down: '▼▼', left: '◄◄' }
/** A cell of a coil, with a dark line on its right, below it, or both. No common character has two thin edges. */
const SEAMS = { inColour: [' ▕', '▁▁', '▁\x1B[4m▕'], plain: ['█▌', '▀▀', '▀▘'] }

export function squareArtist(scale: number, depth: number, { cols, rows }: BoardSize): Artist {
  const square = ([x, y]: Cell, ink: Ink) => [sprite(scale * x, scale * y, scale === 1 ? PIXEL : SQUARE, ink)]
  /** One pixel has no room for text. */
  const written = ([x, y]: Cell, text: string, background: Ink, ink = INKS.dark) => {
    return scale === 1 ? square([x, y], background) : [label(2 * x, 2 * y, text, ink, background)]
  }

  function food([x, y]: Cell, digit: number | null): Stamp[] {
    // With no colour, a plain square would look like a piece of snake.
    if (scale === 1 || digit || depth === 0)
      return written([x, y], digit ? ` ${digit}` : '()', INKS.food, INKS.bonus)
    return [sprite(2 * x, 2 * y, APPLE, INKS.food)]
  }

  function segment(snake: Figure, index: number, indexAt: ReturnType<typeof indexesIn>): Stamp[] {
    const cell = snake.body[index]
    const isAgainst = (x: number, y: number) => Math.abs((indexAt(cell[0] + x, cell[1] + y) ?? index) - index) > 1
    const seam = SEAMS[depth ? 'inColour' : 'plain'][Number(isAgainst(1, 0)) + 2 * Number(isAgainst(0, 1)) - 1]
    const text = hasNumberAt(snake, index) ? `${depth ? ' ' : '█'}${snake.seat + 1}` : seam
    return text ? written(cell, text, snake.inkAt(index)) : square(cell, snake.inkAt(index))
  }

  /** The pixels of a square that lies `lag` pixels short of a cell. It can be half on each side of an open edge. */
  function gliding([x, y]: Cell, cameFrom: Cell, lag: number): Cell[] {
    const [backX, backY] = cellAhead([0, 0], directionBetween([x, y], cameFrom))
    return [[0, 0], [1, 0], [0, 1], [1, 1]].map(([right, down]) => {
      return [(2 * (x + cols) + lag * backX + right) % (2 * cols), (2 * (y + rows) + lag * backY + down) % (2 * rows)]
    })
  }

  function ends(snake: Figure, { lag, from }: Stride): Stamp[] {
    const { seat, body, heading, mood, fate } = snake
    const ink = fate ? INKS[fate] : SNAKE_INKS[seat].head
    const eyes = depth === 0 && mood === 'hungry' ? ARROWS[heading] : EYES[mood]
    if (lag === 0)
      return written(body[0], eyes, ink)
    // The tail's own cell is drawn already, so this is the half that is still in the cell behind.
    const [tail, left] = [body.at(-1)!, from.at(-1)!]
    const leaving = from.length === body.length ? gliding(tail, left, lag) : []
    const behind = leaving.filter(([x, y]) => x >> 1 === left[0] && y >> 1 === left[1])
    const head = gliding(body[0], from[0], lag)
    // Eyes need a whole line of characters. A head that lies across two lines keeps them on the line behind.
    return [
      ...behind.map(([x, y]) => sprite(x, y, PIXEL, snake.inkAt(body.length))),
      ...head.map(([x, y]) => sprite(x, y, PIXEL, ink)),
      ...[0, 1].map(side => label(head[side][0], 2 * from[0][1], eyes[side], INKS.dark, ink)),
    ]
  }

  return {
    glow: ([x, y]) => scale === 1 ? [] : [sprite(2 * x - 1, 2 * y - 1, GLOW, INKS.glow)],
    faded: square,
    hazard: cell => square(cell, scale === 1 ? hazardInk(0, 0) : hazardInk(...cell)),
    wall: cell => square(cell, INKS.wall),
    ghost: ({ body }) => body.flatMap((cell, index) => {
      return index === 0 ? written(cell, EYES.hungry, INKS.ghost, INKS.ghostMark) : square(cell, INKS.ghost)
    }),
    ghostFood: ([x, y]) => scale === 1 ? [] : [label(2 * x + 1, 2 * y, '+', INKS.ghostMark)],
    food,
    bonus: cell => written(cell, '$$', INKS.bonus),
    body(snake) {
      const indexAt = indexesIn(scale === 1 ? [] : snake.body)
      return snake.body.flatMap((_, index) => index === 0 ? [] : segment(snake, index, indexAt))
    },
    ends,
    crash(cell, isOnHead) {
      // A red pixel alone would be lost against the red border.
      if (scale === 1)
        return [label(...cell, 'X', INKS.dark, isOnHead ? INKS.crashed : INKS.bonus)]
      return isOnHead ? [] : written(cell, '><', INKS.bonus)
    },
  }
}
