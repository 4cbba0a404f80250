import { directionBetween, type Snapshot, type SnakeSnapshot } from '../../src/app/board/snapshot.ts'
import { cellAhead } from '../../src/engine/directions.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { Canvas } from './canvas.ts'
import { FLOOR_INKS, floorInk, HAZARD_INKS, hazardInk, type Ink, INKS, SNAKE_INKS, snakeInk } from './inks.ts'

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
}

/** By scale: the head's line of characters, seen from the front. */
const EYES = ['', '', '••', '● ●', '●  ●']
/** With no colour there is no face, so the head is an arrow. */
const ARROWS: Record<Direction, string> = { up: '▲', right: '►', down: '▼', left: '◄' }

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
    const { ground, snakes, food, hazards, digit, bonus } = this.snapshot
    if (this.border)
      this.drawBorder()
    if (this.scale > 1)
      [...food, ...(bonus ? [bonus] : [])].forEach(cell => this.drawGlow(cell))
    hazards.forEach(cell => this.drawTile(cell, this.scale === 1 ? HAZARD_INKS[0] : hazardInk(...cell)))
    ground.walls.forEach(wall => this.drawTile(wall, INKS.wall))
    this.drawGhost()
    // With no colour, a plain square would look like a piece of snake.
    const label = digit?.toString().padStart(2) ?? (this.options.depth === 0 ? '()' : undefined)
    food.forEach(cell => this.drawTile(cell, INKS.food, label))
    if (bonus)
      this.drawTile(bonus, INKS.bonus, '$$')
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
    const { canvas, snapshot: { ground, fate } } = this
    const ink = fate === null ? INKS.wall : INKS[fate]
    const step = ground.wrap ? 2 : 1
    for (let x = 0; x < canvas.width; x += step)
      [0, -1].forEach(y => canvas.put(x, y, ink))
    for (let y = 0; y < canvas.height; y += step)
      [0, -1].forEach(x => canvas.put(x, y, ink))
  }

  /** Lights the floor for one pixel on each side of a cell. */
  private drawGlow(cell: Cell): void {
    const { scale, canvas } = this
    const [left, top] = this.cornerOf(cell)
    for (let x = Math.max(0, left - 1); x < Math.min(canvas.width, left + scale + 1); x++)
      canvas.fill(x, top, 1, scale, INKS.glow)
    for (let y = Math.max(0, top - 1); y < Math.min(canvas.height, top + scale + 1); y++)
      canvas.fill(left, y, scale, 1, INKS.glow)
  }

  /** Fills a cell. At one pixel a cell there is no room for its label. */
  private drawTile(cell: Cell, ink: Ink, label?: string): void {
    this.canvas.fill(...this.cornerOf(cell), this.scale, this.scale, ink)
    if (label !== undefined)
      this.write(this.cornerOf(cell), label, INKS.dark)
  }

  /** Centres text on the first whole line of characters in the square at this corner. */
  private write([left, top]: Cell, text: string, ink: Ink): void {
    if (this.scale === 1)
      return
    const start = left + ((this.scale - text.length + 1) >> 1)
    for (let x = 0; x < text.length; x++)
      this.canvas.label(start + x, top + (top & 1), text[x], ink)
  }

  /** The ghost and its food are drawn only on free cells, so they never hide anything that counts. */
  private drawGhost(): void {
    const { ghost, ghostFood, snakes, food, bonus } = this.snapshot
    if (!ghost && !ghostFood)
      return
    const taken = new Set([...snakes.flatMap(({ body }) => body), ...food, bonus].map(String))
    ghost?.body.forEach(cell => this.drawTile(cell, INKS.ghost))
    if (ghost && !taken.has(String(ghost.body[0])))
      this.write(this.cornerOf(ghost.body[0]), EYES[this.scale], INKS.ghostMark)
    if (ghostFood && !taken.has(String(ghostFood)))
      this.write(this.cornerOf(ghostFood), '+', INKS.ghostMark)
  }

  private drawSnake(snake: SnakeSnapshot): void {
    const { seat, body, movedAt, fate } = snake
    const { glide, depth } = this.options
    const before = glide?.before.snakes.find(each => each.seat === seat)
    const lag = before && before.movedAt < movedAt ? glide!.lag : 0
    const cameFrom = body[1] ?? before?.body[0]
    const leftBehind = lag > 0 && before!.body.length === body.length ? before!.body.at(-1) : undefined

    // The gap in the numbers puts a seam between this snake and the one before.
    this.lastSegment++
    if (leftBehind)
      this.drawSegment(leftBehind, snakeInk(seat, movedAt - body.length), lag, body.at(-1))
    for (let index = body.length - 1; index > 0; index--)
      this.drawSegment(body[index], snakeInk(seat, movedAt - index))
    this.drawSegment(body[0], SNAKE_INKS[seat].head, this.scale - lag, cameFrom)

    // With no colour, a rival shows its number on its body.
    if (depth === 0 && seat > 0) {
      for (const cell of body.filter((_, index) => index > 0 && (index === 1 || (movedAt - index) % 3 === 0)))
        this.canvas.label(...this.cornerOf(cell), String(seat + 1), INKS.dark)
    }

    if (fate === null)
      return this.drawFace(snake, lag, cameFrom)
    this.drawTile(body[0], INKS[fate], fate === 'won' ? '^^' : 'XX')
    // A red pixel alone would be lost against the red border.
    if (fate === 'crashed' && this.scale === 1)
      this.canvas.label(...this.cornerOf(body[0]), 'X', INKS.dark)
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
  private drawFace({ seat, body: [head], heading }: SnakeSnapshot, lag: number, cameFrom?: Cell): void {
    const { scale, canvas } = this
    const [backX, backY] = lag > 0 ? stepBetween(head, cameFrom!) : [0, 0]
    const [cellLeft, cellTop] = this.cornerOf(head)
    const [left, top] = [cellLeft + lag * backX, cellTop + lag * backY]
    canvas.fill(left, top, scale, scale, SNAKE_INKS[seat].head)

    // Eyes need a whole line of characters. A small head that lies across two lines keeps them on the line behind.
    const eyesTop = scale === 2 ? top + lag * backY : top
    if (this.options.depth === 0)
      return this.write([left, eyesTop], ARROWS[heading].repeat(scale), INKS.dark)
    canvas.fill(left, eyesTop, scale, scale, SNAKE_INKS[seat].head)
    if (scale < 4 || heading === 'up')
      return this.write([left, eyesTop], EYES[scale], INKS.dark)
    // The largest head has two lines, so its eyes can be at the front.
    if (heading === 'down')
      return this.write([left, top + 1], EYES[scale], INKS.dark)
    for (const y of [top, top + 2])
      canvas.label(left + (heading === 'left' ? 1 : 2), y, '●', INKS.dark)
  }
}

function stepBetween(from: Cell, to: Cell): Cell {
  return cellAhead([0, 0], directionBetween(from, to))
}
