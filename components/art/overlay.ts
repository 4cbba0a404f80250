// Words on the board. They are written only on free floor, so they never hide a snake, food or a wall.
import { LASTS_MS } from '../../src/app/board/reactions.ts'
import type { Meal, Snapshot } from '../../src/app/board/snapshot.ts'
import { overlaps, type Rectangle } from '../../src/app/board/tags.ts'
import { cellOf, paste, type Row } from '../../src/terminal/cells.ts'
import { pictureSizeOf, pixelsOf, rectangleOf } from '../../src/terminal-layout/room.ts'
import type { Look } from './board.ts'
import { CLEAR, type Ink, INKS, penOf } from './inks.ts'
import { largeText, tallText } from './large-text.ts'

/** Lines of text at a place on the board's picture. The floor shows through, unless they have a `background`. */
export interface Words extends Rectangle {
  lines: string[]
  ink: Ink
  background?: Ink
}

function wordsAt(left: number, top: number, lines: string[], ink: Ink, background?: Ink): Words {
  return { left, top, width: lines[0].length, height: lines.length, lines, ink, background }
}

/** Finds the first of several places where words lie inside the picture, and touch nothing, not even other words. */
function finderFor({ ground, snakes, food, bonus }: Snapshot, { scale }: Look, others: Rectangle[]) {
  const { columns, rows } = pictureSizeOf(ground, scale)
  const cells = [...snakes.flatMap(({ body }) => body), ...ground.walls, ...food, ...bonus ? [bonus] : []]
  const taken = [...cells.map(cell => rectangleOf(cell, scale)), ...others]
  return (places: Words[], margin = 1) => {
    const free = places.find((place) => {
      const { left, top, width, height } = place
      return left >= 1 && left + width < columns && top >= margin && top + height <= rows - margin
        && !taken.some(other => overlaps(place, other))
    })
    if (free)
      taken.push(free)
    return free
  }
}

/** Every whole number below `count`, the nearest to `wanted` first. */
function nearestFirst(count: number, wanted: number): number[] {
  return [...Array.from({ length: count }).keys()].sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))
}

/** The countdown or "Paused", as large and as near to the middle as the things on the board allow. */
export function placeBanner(text: string, snapshot: Snapshot, look: Look, tags: Rectangle[]): Words | undefined {
  const { columns, rows } = pictureSizeOf(snapshot.ground, look.scale)
  const [word, { halves }] = [text.toUpperCase(), look.theme]
  const full = halves[3]
  // Letters cannot be read in the half blocks of ASCII.
  const medium = full === '#' ? tallText(word, full) : largeText(word, halves)
  const sizes = [tallText(word, full + full), medium, [` ${text} `]]
  return finderFor(snapshot, look, tags)(sizes.flatMap((lines) => {
    const left = (columns - lines[0].length) >> 1
    const colours: [Ink, Ink?] = lines.length > 1 ? [INKS.plate] : [INKS.dark, INKS.plate]
    return nearestFirst(rows, (rows - lines.length) / 2).map(top => wordsAt(left, top, lines, ...colours))
  }))
}

/** A meal's points float up. They start off its corner, which a snake that goes straight on never crosses. */
function placesOfPoints(meal: Meal, { scale, theme }: Look, isAlone: boolean): Words[] {
  const { cell, points, isBonus, ageMs } = meal
  const { left, top, width, height } = rectangleOf(cell, scale)
  const rise = Math.floor(3 * ageMs / LASTS_MS.meal)
  const ink = isBonus ? INKS.bonus : INKS.gold
  const isLarge = isBonus || (isAlone && pixelsOf(scale) >= 6)
  const sizes = [...isLarge ? [largeText(`+${points}`, theme.halves)] : [], [`+${points}`]]
  return sizes.flatMap((lines) => {
    const above = top - lines.length
    const lefts = [left + width, left - lines[0].length, left - lines[0].length - width, left + 2 * width]
    return [above - rise, above, top + height, top].flatMap(y => lefts.map(x => wordsAt(x, y, lines, ink)))
  })
}

/** Announcements go on the top border. At one pixel a cell that line is part of the board, so any free line will do. */
function placesOfNews({ ground, announcements }: Snapshot, { scale, theme }: Look): Words[] {
  const { columns, rows } = pictureSizeOf(ground, scale)
  const texts = announcements.map(({ kind, text }) => theme.plain(`${kind === 'speed' ? '→' : '★'} ${text}`))
  const lines = texts.map((_, dropped) => ` ${texts.slice(0, texts.length - dropped).join('  ')} `)
  const background = announcements.every(({ kind }) => kind === 'speed') ? INKS.plate : INKS.won
  return lines.flatMap(line => nearestFirst(rows, 0).map((top) => {
    return wordsAt((columns - line.length) >> 1, top, [line], INKS.dark, background)
  }))
}

/** The points and the announcements that show now. `before` is the tick that the snakes are gliding from. */
export function placeReactions(snapshot: Snapshot, look: Look, before?: Snapshot): Words[] {
  const { meals, announcements, fate } = snapshot
  if (fate || meals.length + announcements.length === 0)
    return []
  const tails = before?.snakes.map(({ body }) => rectangleOf(body.at(-1)!, look.scale)) ?? []
  const firstFree = finderFor(snapshot, look, tails)
  const points = meals.map(meal => firstFree(placesOfPoints(meal, look, snapshot.seats === 1)))
  return [...points, firstFree(placesOfNews(snapshot, look), 0)].flatMap(words => words ?? [])
}

/** The rows of a board, with words written over them. */
export function overlay(board: Row[], all: Words[], { depth }: Look): Row[] {
  const rows = [...board]
  for (const { left, top, lines, ink, background } of all) {
    const own = penOf(ink, background ?? CLEAR, depth)
    lines.forEach((text, y) => {
      const written = Array.from(text, (character, x) => {
        if (background)
          return cellOf(character, own)
        const floor = rows[top + y][left + x]
        const { background: behind } = floor.pen
        // Without a painted floor, only the terminal's own colour is sure to show.
        const pen = { ...own, foreground: behind && own.foreground, background: behind, weight: '1' }
        return character === ' ' && floor.character === '▄' ? floor : cellOf(character, pen)
      })
      rows[top + y] = paste(rows[top + y], left, written)
    })
  }
  return rows
}
