import type { Figures } from '../../src/app/figures.ts'
import { placeTags, type Tag } from '../../src/app/tags.ts'
import { paint } from '../../src/terminal/paint.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { pictureSizeOf, rectangleOf } from '../room.ts'
import type { Look } from './board.ts'
import { inked, INKS, SNAKE_INKS } from './inks.ts'

/** Where snakes are drawn in pixels, a name is written in its snake's colour. */
function lineOf({ seat, text }: Tag, { depth, scale }: Look): string {
  if (seat === null)
    return inked(` ${text} `, depth, INKS.dark, INKS.plate)
  if (scale !== 'cells' && depth > 0)
    return inked(` ${text} `, depth, SNAKE_INKS[seat].body[0], INKS.dark)
  return paint.inverse(` ${text} `)
}

/** Each tag's line, and its place from the corner of the board, which is centred in `columns`. */
export function drawTags(tags: Tag[], figures: Figures, look: Look, columns: number) {
  const picture = pictureSizeOf(figures.ground, look.scale)
  const margin = Math.floor((columns - picture.columns) / 2)
  const placed = placeTags(tags, figures, {
    bounds: { left: -margin, top: 0, width: picture.columns + 2 * margin, height: picture.rows },
    rectangleOf: cell => rectangleOf(cell, look.scale),
    sizeOf: tag => ({ width: widthOf(lineOf(tag, look)), height: 1 }),
  })
  return placed.map(tag => ({ ...tag, line: lineOf(tag, look) }))
}
