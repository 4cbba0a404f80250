import { LASTS_MS } from '../../src/app/board/reactions.ts'
import {
  crashCellOf, directionBetween, type Mood, type SnakeSnapshot, type Snapshot,
} from '../../src/app/board/snapshot.ts'
import { cellAhead } from '../../src/engine/directions.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { columnsOf, widthOf } from '../../src/terminal/text.ts'
import { Canvas } from './canvas.ts'
import {
  fadedInk, FLOOR_INKS, floorInk, HAZARD_INKS, hazardInk, type Ink, INKS, SNAKE_INKS, snakeInk,
} from './inks.ts'

export interface PictureOptions {
  /** Pixels a cell, 1 to 4. */
  scale: number
  depth: number
  /** While the snakes move: the tick before, and how many pixels the head and the tail have still to go. */
  glide?: { before: Snapshot, lag: number }
  /** Whether a border of one pixel is part of the picture. */
  hasBorder?: boolean
  /** The colour of the half line that is left below an odd number of pixels. */
  inkBelow?: Ink
  /** At four pixels a cell: whether the faces and the things on the floor are emoji. */
  hasEmoji?: boolean
  /** Whether the crashed snakes are lit up. */
  isBlinking?: boolean
}

const EYES: Record<Mood, string> = { hungry: '●', eating: '^', feasting: '*', afraid: 'O', dazed: 'X', happy: '^' }
/** The line of the eyes and the line of the mouth. */
const EMOJI_FACES: Record<Mood, string[]> = {
  hungry: ['👀', '╰──╯'],
  eating: ['^  ^', '👅'],
  feasting: ['💎💎', '👅'],
  afraid: ['👀💦', '╭──╮'],
  dazed: ['X  X', '👅'],
  happy: ['🌟🌟', '╰──╯'],
}
const fourOf = (emoji: string) => [emoji + emoji, emoji + emoji]
/** With no colour there is no face, so the head is an arrow. */
const ARROWS: Record<Direction, string> = { up: '▲', right: '►', down: '▼', left: '◄' }

/** The border shows how the game ended, and lights up for good news. */
export function borderInkOf({ fate, announcements }: Snapshot): Ink {
  return INKS[fate ?? (announcements.some(({ kind }) => kind !== 'speed') ? 'won' : 'wall')]
}

/** A board as lines of coloured blocks. */
export function drawPicture(snapshot: Snapshot, options: PictureOptions): string[] {
  return new Picture(snapshot, options).draw()
}

class Picture {
  private readonly canvas: Canvas
  private readonly scale: number
  private readonly border: number
  private lastSegment = 0

  constructor(private readonly snapshot: Snapshot, private readonly options: PictureOptions) {
    const { scale, hasBorder } = options
    const { cols, rows } = snapshot.ground
    this.scale = scale
    this.border = hasBorder ? 1 : 0
    const [width, height] = [cols, rows].map(cells => cells * scale + 2 * this.border)
    this.canvas = new Canvas(width, height, (x, y) => this.floorAt(x, y))
  }

  draw(): string[] {
    const { ground, snakes, food, hazards, digit, bonus, fading } = this.snapshot
    const { depth, hasEmoji } = this.options
    if (this.border)
      this.drawBorder()
    if (this.scale > 1)
      [...food, ...(bonus ? [bonus] : [])].forEach(cell => this.drawAround(cell, INKS.glow))
    for (const { snake, ageMs } of fading) {
      const ink = fadedInk(SNAKE_INKS[snake.seat], ageMs / LASTS_MS.fade)
      snake.body.forEach(cell => this.drawTile(cell, ink))
    }
    hazards.forEach(cell => this.drawTile(cell, this.scale === 1 ? HAZARD_INKS[0] : hazardInk(...cell)))
    // What follows is drawn over the ghost and the swellings, so they never hide anything that counts.
    this.drawGhost()
    snakes.forEach(snake => this.drawSwellings(snake))
    ground.walls.forEach(wall => this.drawTile(wall, INKS.wall, hasEmoji ? fourOf('🧱') : []))
    // With no colour, a plain square would look like a piece of snake.
    const label = digit ? [String(digit).padStart(2)] : depth === 0 ? ['()'] : []
    for (const cell of food)
      this.drawTile(cell, hasEmoji && !digit ? INKS.ember : INKS.food, hasEmoji && !digit ? fourOf('🍗') : label)
    if (bonus)
      this.drawTile(bonus, INKS.bonus, hasEmoji ? fourOf('💎') : ['$$'])
    snakes.forEach(snake => this.drawSnake(snake))
    return this.canvas.toLines(this.options.depth, this.options.inkBelow)
  }

  /** At one pixel a cell, a chequer would only be noise. */
  private floorAt(x: number, y: number): Ink {
    return this.scale === 1 ? FLOOR_INKS[0] : floorInk(Math.floor(x / this.scale), Math.floor(y / this.scale))
  }

  private cornerOf([x, y]: Cell): Cell {
    return [x * this.scale + this.border, y * this.scale + this.border]
  }

  /** An open edge is dotted. */
  private drawBorder(): void {
    const { canvas, snapshot: { ground } } = this
    const ink = borderInkOf(this.snapshot)
    const step = ground.wrap ? 2 : 1
    for (let x = 0; x < canvas.width; x += step)
      [0, -1].forEach(y => canvas.put(x, y, ink))
    for (let y = 0; y < canvas.height; y += step)
      [0, -1].forEach(x => canvas.put(x, y, ink))
  }

  /** Paints the floor for one pixel on each side of a cell, except for `inset` pixels at the ends of each side. */
  private drawAround(cell: Cell, ink: Ink, inset = 0): void {
    const { scale, canvas } = this
    const [left, top] = this.cornerOf(cell)
    for (let x = Math.max(0, left - 1); x < Math.min(canvas.width, left + scale + 1); x++)
      canvas.fill(x, top + inset, 1, scale - 2 * inset, ink)
    for (let y = Math.max(0, top - 1); y < Math.min(canvas.height, top + scale + 1); y++)
      canvas.fill(left + inset, y, scale - 2 * inset, 1, ink)
  }

  private drawTile(cell: Cell, ink: Ink, lines: string[] = []): void {
    this.canvas.fill(...this.cornerOf(cell), this.scale, this.scale, ink)
    this.write(this.cornerOf(cell), lines)
  }

  /** Centres text on the whole lines of characters in the square at this corner. One pixel has no room for any. */
  private write([left, top]: Cell, lines: string[], ink = INKS.dark): void {
    for (const [y, text] of this.scale > 1 ? lines.entries() : []) {
      let x = left + ((this.scale - widthOf(text) + 1) >> 1)
      for (const character of text) {
        this.canvas.label(x, top + (top & 1) + 2 * y, character, ink)
        x += columnsOf(character)
      }
    }
  }

  private faceOf(mood: Mood): string[] {
    if (this.options.hasEmoji)
      return EMOJI_FACES[mood]
    const eye = this.scale === 2 && mood === 'hungry' ? '•' : EYES[mood]
    return [eye + eye.padStart(this.scale - 1)]
  }

  private drawGhost(): void {
    const { ghost, ghostFood } = this.snapshot
    ghost?.body.forEach(cell => this.drawTile(cell, INKS.ghost))
    if (ghost)
      this.write(this.cornerOf(ghost.body[0]), this.faceOf('hungry').slice(0, 1), INKS.ghostMark)
    if (ghostFood)
      this.write(this.cornerOf(ghostFood), [this.options.hasEmoji ? '🦴' : '+'], INKS.ghostMark)
  }

  /** At the largest size, a meal makes the body stick out on both sides. */
  private drawSwellings({ seat, body, bulges, fate }: SnakeSnapshot): void {
    for (const { index, isBonus } of this.scale === 4 && !fate ? bulges : []) {
      if (index > 0)
        this.drawAround(body[index], SNAKE_INKS[seat].bulge, isBonus ? 0 : 1)
    }
  }

  private bodyInkOf({ seat, movedAt, bulges, fate }: SnakeSnapshot, index: number): Ink {
    if (fate === 'crashed' && this.options.isBlinking)
      return INKS.blink
    const isBulge = bulges.some(each => each.index === index)
    return isBulge ? SNAKE_INKS[seat].bulge : snakeInk(seat, movedAt - index)
  }

  private drawSnake(snake: SnakeSnapshot): void {
    const { seat, body, movedAt, fate, mood } = snake
    const { glide, depth, hasEmoji } = this.options
    const before = glide?.before.snakes.find(each => each.seat === seat)
    const lag = before && before.movedAt < movedAt ? glide!.lag : 0
    const cameFrom = body[1] ?? before?.body[0]
    const leftBehind = lag > 0 && before!.body.length === body.length ? before!.body.at(-1) : undefined

    // The gap in the numbers puts a seam between this snake and the one before.
    this.lastSegment++
    if (leftBehind)
      this.drawSegment(leftBehind, this.bodyInkOf(snake, body.length), lag, body.at(-1))
    for (let index = body.length - 1; index > 0; index--)
      this.drawSegment(body[index], this.bodyInkOf(snake, index))
    this.drawSegment(body[0], SNAKE_INKS[seat].head, this.scale - lag, cameFrom)

    // With no colour, a rival shows its number on its body.
    if (depth === 0 && seat > 0) {
      for (const cell of body.filter((_, index) => index > 0 && (index === 1 || (movedAt - index) % 3 === 0)))
        this.canvas.label(...this.cornerOf(cell), String(seat + 1), INKS.dark)
    }

    if (fate === null)
      return this.drawFace(snake, lag, cameFrom)
    this.drawTile(body[0], INKS[fate], this.faceOf(mood))
    if (fate === 'won')
      return
    const crash = crashCellOf(snake, this.snapshot)
    if (crash !== body[0])
      this.drawTile(crash, INKS.bonus, hasEmoji ? fourOf('💥') : ['><'])
    // A red pixel alone would be lost against the red border.
    if (this.scale === 1)
      this.canvas.label(...this.cornerOf(crash), 'X', INKS.dark)
  }

  /** Fills a cell of a snake or, during a glide, only the `length` pixels of it that are next to `neighbour`. */
  private drawSegment(cell: Cell, ink: Ink, length = this.scale, neighbour?: Cell): void {
    const { scale } = this
    const [left, top] = this.cornerOf(cell)
    const [x, y] = length < scale ? stepBetween(cell, neighbour!) : [0, 0]
    const [width, height] = [x ? length : scale, y ? length : scale]
    const segment = scale === 1 ? undefined : ++this.lastSegment
    const corner: Cell = [x > 0 ? left + scale - width : left, y > 0 ? top + scale - height : top]
    this.canvas.fill(...corner, width, height, ink, segment)
  }

  /** The head is a square of a lighter colour, which lies `lag` pixels short of its cell. */
  private drawFace({ seat, body: [head], heading, mood }: SnakeSnapshot, lag: number, cameFrom?: Cell): void {
    const { scale, canvas } = this
    const [backX, backY] = lag > 0 ? stepBetween(head, cameFrom!) : [0, 0]
    const [cellLeft, cellTop] = this.cornerOf(head)
    const [left, top] = [cellLeft + lag * backX, cellTop + lag * backY]
    canvas.fill(left, top, scale, scale, SNAKE_INKS[seat].head)

    // Eyes need a whole line of characters. A small head that lies across two lines keeps them on the line behind.
    const eyesTop = scale === 2 ? top + lag * backY : top
    if (this.options.depth === 0)
      return this.write([left, eyesTop], mood === 'hungry' ? [ARROWS[heading].repeat(scale)] : this.faceOf(mood))
    canvas.fill(left, eyesTop, scale, scale, SNAKE_INKS[seat].head)
    if (scale < 4 || heading === 'up' || this.options.hasEmoji)
      return this.write([left, eyesTop], this.faceOf(mood))
    // The largest head has two lines, so its eyes can be at the front.
    if (heading === 'down')
      return this.write([left, top + 1], this.faceOf(mood))
    for (const y of [top, top + 2])
      canvas.label(left + (heading === 'left' ? 1 : 2), y, EYES[mood], INKS.dark)
  }
}

function stepBetween(from: Cell, to: Cell): Cell {
  return cellAhead([0, 0], directionBetween(from, to))
}
