import { directionBetween, type Figures, type SnakeFigure } from '../../src/app/figures.ts'
import { STEP_X, STEP_Y, wayOf } from '../../src/engine/directions.ts'
import type { Cell, Direction } from '../../src/engine/types.ts'
import { Canvas } from './canvas.ts'
import { HEAD_INKS, type Ink, INKS, snakeInk } from './inks.ts'

export interface PictureOptions {
  /** Pixels a cell, 1 to 4. From 2, the last row and column of a cell are a gap, or join it to the next. */
  scale: number
  depth: number
  /** While the snakes move: the tick before, and how many pixels their ends still lie toward it. */
  glide?: { before: Figures, lag: number }
}

// By scale, facing up. `#` is in the text colour, `.` stays as the body is, and a space is cut away.
const HEADS = [[], ['#'], ['#'], ['##', '..'], [' # ', '###', '...']]
const TAILS = [[], ['.'], ['.'], ['..', '. '], ['...', ' . ', ' . ']]

/** A board as lines of half blocks. At one pixel a cell its border is part of it. */
export function drawPicture(figures: Figures, options: PictureOptions): string[] {
  return new Picture(figures, options).draw()
}

class Picture {
  private readonly figures: Figures
  private readonly options: PictureOptions
  private readonly canvas: Canvas
  /** The pixels of a cell's side that are not gap. */
  private readonly side: number
  private readonly border: number

  constructor(figures: Figures, options: PictureOptions) {
    const { scale } = options
    this.figures = figures
    this.options = options
    this.side = Math.max(1, scale - 1)
    this.border = scale === 1 ? 1 : 0
    const { cols, rows } = figures.ground
    this.canvas = new Canvas(cols * scale + 2 * this.border, rows * scale + 2 * this.border)
  }

  draw(): string[] {
    const { snakes, food, digit, bonus, ghost, ghostFood } = this.figures
    if (this.border)
      this.drawBorder()
    this.drawWalls()
    // The ghost goes underneath, and unjoined: it never hides or looks like anything that counts.
    const hidden = new Set(ghostFood && [...snakes.flatMap(({ body }) => body), ...food].map(String))
    ghost?.body.forEach(cell => this.drawThing(cell, INKS.ghost))
    if (ghostFood && !hidden.has(String(ghostFood)) && !this.border)
      this.canvas.mark(...this.centreOf(this.cornerOf(ghostFood)), { character: '+', ink: INKS.ghost })
    food.forEach(cell => this.drawThing(cell, INKS.food, digit?.toString()))
    if (bonus)
      this.drawThing(bonus, INKS.bonus, '$')
    snakes.forEach(snake => this.drawSnake(snake))
    return this.canvas.toLines(this.options.depth)
  }

  private cornerOf([x, y]: Cell): Cell {
    return [x * this.options.scale + this.border, y * this.options.scale + this.border]
  }

  private centreOf([x, y]: Cell): Cell {
    return [x + (this.side >> 1), y + (this.side >> 1)]
  }

  /** An open edge is dotted. */
  private drawBorder(): void {
    const { canvas, figures: { ground, fate } } = this
    const ink = fate === null ? INKS.wall : INKS[fate]
    const step = ground.wrap ? 2 : 1
    for (let x = 0; x < canvas.width; x += step)
      [0, -1].forEach(y => canvas.put(x, y, ink))
    for (let y = 0; y < canvas.height; y += step)
      [0, -1].forEach(x => canvas.put(x, y, ink))
  }

  /** Walls that touch are one piece, with the same gap all round it as a snake has. */
  private drawWalls(): void {
    const { walls, cols } = this.figures.ground
    const cells = new Set(walls.map(([x, y]) => y * (cols + 1) + x))
    const isWall = (x: number, y: number) => cells.has(y * (cols + 1) + x)
    const gap = this.options.scale - this.side
    for (const [x, y] of walls) {
      const [left, top] = this.cornerOf([x, y])
      for (const [right, down] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
        if (isWall(x + right, y) && isWall(x, y + down) && isWall(x + right, y + down))
          this.canvas.fill(left + right * gap, top + down * gap, this.side, INKS.wall)
      }
    }
  }

  private drawThing(cell: Cell, ink: Ink, label?: string): void {
    const corner = this.cornerOf(cell)
    const isLabelled = label !== undefined && !this.border
    if (!isLabelled || this.options.depth > 0)
      this.canvas.fill(...corner, this.side, ink)
    if (!isLabelled)
      return
    const [middle, y] = this.centreOf(corner)
    for (let x = corner[0]; x < corner[0] + this.side; x++)
      this.canvas.mark(x, y, { character: x === middle ? label : ' ', ink: INKS.label, background: ink })
  }

  private drawSnake({ seat, body, heading, movedAt, fate }: SnakeFigure): void {
    const { scale, glide } = this.options
    const before = glide?.before.snakes.find(snake => snake.seat === seat)
    const lag = before && before.movedAt < movedAt ? glide!.lag : 0
    const path = before?.body.length === body.length ? [...body, before.body.at(-1)!] : body
    const end = Math.min((body.length - 1) * scale + lag, (path.length - 1) * scale)

    /** The corner of the square that lies so many pixels along the path from the head's cell. */
    const cornerAt = (distance: number): Cell => {
      const index = Math.floor(distance / scale)
      const [x, y] = this.cornerOf(path[index])
      const rest = distance % scale
      const way = rest === 0 ? 0 : wayOf(directionBetween(path[index], path[index + 1]))
      return [x + rest * STEP_X[way], y + rest * STEP_Y[way]]
    }

    for (let distance = end; distance >= lag; distance--)
      this.canvas.fill(...cornerAt(distance), this.side, snakeInk(seat, movedAt - Math.floor(distance / scale)))
    const last = Math.ceil(end / scale)
    if (last > 0)
      this.stamp(TAILS[scale], cornerAt(end), directionBetween(path[last], path[last - 1]))

    // With no colour, a rival wears its number.
    if (this.options.depth === 0 && seat > 0) {
      for (const cell of body.filter((_, index) => index > 0 && (index === 1 || (movedAt - index) % 3 === 0)))
        this.canvas.mark(...this.centreOf(this.cornerOf(cell)), { character: String(seat + 1), ink: INKS.text })
    }

    // At one pixel a cell it has no room for a label, and would be lost against the border.
    if (fate === 'crashed' && this.border)
      return this.canvas.mark(...this.cornerOf(body[0]), { character: 'X', ink: INKS.label, background: INKS.crashed })
    if (fate !== null)
      return this.drawThing(body[0], INKS[fate], fate === 'won' ? '*' : 'X')
    this.stamp(HEADS[scale], cornerAt(lag), heading)
  }

  private stamp(sprite: string[], [left, top]: Cell, facing: Direction): void {
    const far = this.side - 1
    sprite.forEach((row, back) => [...row].forEach((mark, across) => {
      const [x, y] = {
        up: [across, back],
        right: [far - back, across],
        down: [far - across, far - back],
        left: [back, far - across],
      }[facing]
      if (mark !== '.')
        this.canvas.put(left + x, top + y, mark === '#' ? HEAD_INKS[facing] : null)
    }))
  }
}
