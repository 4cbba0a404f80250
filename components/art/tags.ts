import type { Snapshot } from '../../src/app/board/snapshot.ts'
import { placeTags, type Tag } from '../../src/app/board/tags.ts'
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
export function drawTags(tags: Tag[], snapshot: Snapshot, look: Look, columns: number) {
  const picture = pictureSizeOf(snapshot.ground, look.scale)
  const margin = Math.floor((columns - picture.columns) / 2)
  // At one pixel a cell, a tag would hide two whole rows, so names go beside the board if they all fit there.
  const brief = tags.map(tag => ({ ...tag, text: tag.brief ?? tag.text }))
  const isBeside = look.scale === 1 && brief.every(tag => tag.seat !== null && widthOf(lineOf(tag, look)) <= margin)
  const placed = placeTags(isBeside ? brief : tags, snapshot, {
    keepClear: isBeside ? [{ left: 0, top: 0, width: picture.columns, height: picture.rows }] : [],
    bounds: { left: -margin, top: 0, width: picture.columns + 2 * margin, height: picture.rows },
    rectangleOf: cell => rectangleOf(cell, look.scale),
    sizeOf: tag => ({ width: widthOf(lineOf(tag, look)), height: 1 }),
  })
  return placed.map(tag => ({ ...tag, line: lineOf(tag, look) }))
}
