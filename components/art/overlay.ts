// Words on the board. They are written only on free floor, so they never hide a snake, food or a wall.
import { LASTS_MS } from '../../src/app/board/reactions.ts'
import type { Meal, Snapshot } from '../../src/app/board/snapshot.ts'
import type { Rectangle } from '../../src/app/board/tags.ts'
import { overlayAt, toCells, toLine } from '../../src/terminal/cells.ts'
import { penChange, PLAIN } from '../../src/terminal/pen.ts'
import { pictureSizeOf, rectangleOf } from '../../src/terminal-layout/room.ts'
import type { Look } from './board.ts'
import { escapeOf, type Ink, INKS } from './inks.ts'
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

/** Finds the first of several places where words lie inside the picture, and touch nothing on the board. */
function finderFor({ ground, snakes, food, bonus }: Snapshot, { scale, glide }: Look, tags: Rectangle[] = []) {
  const { columns, rows } = pictureSizeOf(ground, scale)
  const tails = glide?.before.snakes.map(({ body }) => body.at(-1)!) ?? []
  const cells = [...snakes.flatMap(({ body }) => body), ...tails, ...ground.walls, ...food, ...bonus ? [bonus] : []]
  const taken = new Uint8Array(columns * rows)
  for (const { left, top, width, height } of [...cells.map(cell => rectangleOf(cell, scale)), ...tags]) {
    for (let y = top; y < top + height; y++)
      taken.fill(1, y * columns + Math.max(0, left), y * columns + Math.max(0, Math.min(columns, left + width)))
  }
  return (places: Words[], margin = 1) => places.find(({ left, top, width, height, lines }) => {
    return left >= 1 && left + width < columns && top >= margin && top + height <= rows - margin
      && lines.every((_, y) => !taken.subarray((top + y) * columns + left).subarray(0, width).includes(1))
  })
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
function placesOfPoints({ cell, points, isBonus, ageMs }: Meal, { scale, theme }: Look): Words[] {
  const { left, top, width, height } = rectangleOf(cell, scale)
  const rise = Math.floor(3 * ageMs / LASTS_MS.meal)
  const ink = isBonus ? INKS.bonus : INKS.gold
  const sizes = [...isBonus ? [largeText(`+${points}`, theme.halves)] : [], [`+${points}`]]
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

/** The points and the announcements that show now. */
export function placeReactions(snapshot: Snapshot, look: Look): Words[] {
  const { meals, announcements, fate } = snapshot
  if (fate || meals.length + announcements.length === 0)
    return []
  const firstFree = finderFor(snapshot, look)
  const points = meals.map(meal => firstFree(placesOfPoints(meal, look)))
  return [...points, firstFree(placesOfNews(snapshot, look), 0)].flatMap(words => words ?? [])
}

/** The lines of a board, with words written over them. */
export function overlay(board: string[], all: Words[], look: Look): string[] {
  const lines = [...board]
  const colourOf = (ink: Ink, layer: 'text' | 'background') => escapeOf(ink, layer, look.depth).slice(2, -1)
  for (const { left, top, lines: texts, ink, background } of all) {
    texts.forEach((text, y) => {
      const floor = toCells(lines[top + y])
      const written = Array.from(text, (character, x) => {
        const behind = background ? colourOf(background, 'background') : floor[left + x].pen.background
        // Without a painted floor, only the terminal's own colour is sure to show.
        const foreground = behind && colourOf(ink, 'text')
        // Bold would turn the dark text on a background grey, in many terminals.
        return penChange(PLAIN, { ...PLAIN, foreground, weight: background ? '' : '1', background: behind }) + character
      })
      lines[top + y] = toLine(toCells(`${lines[top + y]}${overlayAt(left)}${written.join('\x1B[m')}`))
    })
  }
  return lines
}
