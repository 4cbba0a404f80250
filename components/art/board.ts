// Draws a board in any theme. This file decides what lies on top of what, and an `Artist` how each thing looks.
import { LASTS_MS } from '../../src/app/board/reactions.ts'
import { crashCellOf, type SnakeSnapshot, type Snapshot } from '../../src/app/board/snapshot.ts'
import type { Shape } from '../../src/engine/board.ts'
import type { Row } from '../../src/terminal/cells.ts'
import { pictureBoundsOf, pixelsOf, type Scale, zoomOf } from '../../src/terminal-layout/room.ts'
import type { Border, Theme } from '../themes.ts'
import type { Artist, Figure } from './artist.ts'
import { Canvas, label, sprite, type Stamp } from './canvas.ts'
import { cellArtist } from './cells.ts'
import { CLEAR, fadedInk, type Ink, INKS, SNAKE_INKS, snakeInk } from './inks.ts'
import { pixelArtist } from './pixel-art.ts'
import { squareArtist } from './squares.ts'

/** How a board is drawn on this terminal. */
export interface Look {
  theme: Theme
  scale: Scale
  /** Bits of colour, or 0. */
  depth: number
}

/** What can change between two ticks. */
export interface Moment {
  /** While the snakes move: the tick before, and how many pixels the head and the tail have still to go. */
  glide?: { before: Snapshot, lag: number }
  /** Whether the crashed snakes are lit up. */
  isBlinking?: boolean
}

/** Up to this many snakes can be told apart by colour alone, also with colour blindness. */
const DISTINCT_SEATS = 4

/** False in `ascii`, and on a terminal with no colour. */
export function hasPaintedFloor({ theme, depth }: Look): boolean {
  return depth > 0 && (theme.cells?.hasFloor ?? true)
}

/** Puts a border around lines that are `width` columns wide. */
export function framed(lines: string[], width: number, border: Border, colour: (text: string) => string): string[] {
  const { corners, across, side } = border
  return [
    colour(corners[0] + ''.padEnd(width, across[0]) + corners[1]),
    ...lines.map(line => colour(side) + line + colour(side)),
    colour(corners[2] + ''.padEnd(width, across.at(-1)) + corners[3]),
  ]
}

function textBorder({ wrap, walls, cols, rows }: Shape, look: Look, news: Ink | undefined): Stamp[] {
  const { openEdge, solidEdge, thinEdge, inks } = look.theme
  const isWalled = walls.some(([x, y]) => x === 0 || y === 0 || x === cols - 1 || y === rows - 1)
  const border = wrap ? openEdge : isWalled || hasPaintedFloor(look) ? solidEdge : thinEdge
  const [top, bottom] = framed([], 2 * cols, border, String)
  const ink = news ?? border.ink ?? inks.edge
  // In some fonts a full block is lower than its line, which would leave seams.
  const piece = (x: number, y: number, text: string) => label(x, 2 * y, text, ink, text === '█' ? ink : CLEAR)
  const sides = Array.from({ length: rows }, (_, y) => [-1, 2 * cols].map(x => piece(x, y, border.side)))
  return [piece(-1, -1, top), ...sides.flat(), piece(-1, rows, bottom)]
}

/** An open edge is dotted. */
function pixelBorder(ground: Shape, { theme, scale }: Look, news: Ink | undefined): Stamp[] {
  const { left, top, width, height } = pictureBoundsOf(ground, scale)
  const zoom = zoomOf(scale)
  const markAt = (along: number) => ground.wrap && Math.floor(along / zoom) % 2 === 1 ? '.' : '#'
  const across = new Array(zoom).fill(Array.from({ length: width }, (_, x) => markAt(x)).join(''))
  const down = Array.from({ length: height }, (_, y) => markAt(y).repeat(zoom))
  const ink = news ?? theme.inks.edge
  return [
    ...[top, top + height - zoom].map(y => sprite(left, y, across, ink)),
    ...[left, left + width - zoom].map(x => sprite(x, top, down, ink)),
  ]
}

/** The border shows how the game ended, and lights up for good news. */
function newsInkOf({ fate, announcements }: Snapshot): Ink | undefined {
  return fate ? INKS[fate] : announcements.some(({ kind }) => kind !== 'speed') ? INKS.won : undefined
}

function floorOf({ cols, rows }: Shape, { theme, scale }: Look): (x: number, y: number) => Ink {
  const { floor } = theme.inks
  const pixels = pixelsOf(scale)
  // At one pixel a cell, a chequer would only be noise.
  if (scale === 1)
    return () => floor[0]
  if (scale === 'cells' && !theme.cells!.hasFloor)
    return () => CLEAR
  const cellAt = (pixel: number) => Math.max(0, Math.floor(pixel / pixels))
  return (x, y) => x < cols * pixels && y < rows * pixels ? floor[(cellAt(x) + cellAt(y)) % 2] : CLEAR
}

function artistFor(ground: Shape, { theme, scale, depth }: Look): Artist {
  if (scale === 'cells')
    return cellArtist(theme.cells!, ground)
  return scale > 2 ? pixelArtist(scale) : squareArtist(scale, depth, ground)
}

/** Calls `compute` only when an argument is not the same as last time. */
function lastResultOf<Args extends unknown[], Result>(compute: (...args: Args) => Result) {
  let last: { args: Args, result: Result } | undefined
  return (...args: Args): Result => {
    if (!last || args.some((arg, index) => arg !== last!.args[index]))
      last = { args, result: compute(...args) }
    return last.result
  }
}

/** Returns a function that draws one board again and again. Each drawing costs only what has changed. */
export function createBoardDrawer(ground: Shape, look: Look, hasBorder = true) {
  const { scale, depth } = look
  const artist = artistFor(ground, look)
  const canvas = new Canvas(pictureBoundsOf(ground, scale, hasBorder), depth, floorOf(ground, look))

  const fixtures = lastResultOf((hazards: Snapshot['hazards']) => {
    return [...hazards.flatMap(artist.hazard), ...ground.walls.flatMap(artist.wall)]
  })
  const border = lastResultOf((news: Ink | undefined) => {
    return hasBorder ? (pixelsOf(scale) === 2 ? textBorder : pixelBorder)(ground, look, news) : []
  })

  const layersOf = lastResultOf((snapshot: Snapshot, isBlinking: boolean) => {
    const { seats, snakes, food, digit, bonus, ghost, ghostFood, fading } = snapshot
    const figures = snakes.map((snake) => {
      return figureOf(snake, isBlinking, seats > DISTINCT_SEATS || (depth < 8 && snake.seat > 0))
    })
    const onFloor = [
      ...[...food, ...bonus ? [bonus] : []].flatMap(cell => artist.glow?.(cell) ?? []),
      ...fading.flatMap(({ snake: { seat, body }, ageMs }) => {
        const ink = fadedInk(seat, ageMs / LASTS_MS.fade)
        return body.flatMap(cell => artist.faded(cell, ink))
      }),
    ]
    // Draw the ghost first, so that snakes and food cover it.
    const things = [
      ...ghost ? artist.ghost(ghost) : [],
      ...ghostFood ? artist.ghostFood(ghostFood) : [],
      ...food.flatMap(cell => artist.food(cell, digit)),
      ...bonus ? artist.bonus(bonus) : [],
      ...figures.flatMap(artist.body),
    ]
    const crashes = snakes.filter(({ fate }) => fate === 'crashed').flatMap((snake) => {
      const cell = crashCellOf(snake, snapshot)
      return artist.crash(cell, cell === snake.body[0])
    })
    return { figures, onFloor, things, crashes }
  })

  return (snapshot: Snapshot, { glide, isBlinking = false }: Moment = {}): Row[] => {
    const { figures, onFloor, things, crashes } = layersOf(snapshot, isBlinking)
    const ends = figures.flatMap((figure) => {
      const before = glide?.before.snakes.find(({ seat }) => seat === figure.seat)
      const isMoving = before && before.movedAt === figure.movedAt - 1
      return artist.ends?.(figure, isMoving ? { lag: glide!.lag, from: before.body } : { lag: 0, from: [] }) ?? []
    })
    return canvas.draw(onFloor, fixtures(snapshot.hazards), border(newsInkOf(snapshot)), things, ends, crashes)
  }
}

function figureOf(snake: SnakeSnapshot, isBlinking: boolean, isNumbered: boolean): Figure {
  const { seat, movedAt, bulges, fate } = snake
  const isLit = isBlinking && fate === 'crashed'
  function inkAt(index: number): Ink {
    if (isLit)
      return INKS.blink
    return bulges.some(bulge => bulge.index === index) ? SNAKE_INKS[seat].bulge : snakeInk(seat, movedAt - index)
  }
  return { ...snake, inkAt, isLit, isNumbered }
}

/** A board that is drawn only once. */
export function drawBoard(snapshot: Snapshot, look: Look, hasBorder = true): Row[] {
  return createBoardDrawer(snapshot.ground, look, hasBorder)(snapshot)
}
