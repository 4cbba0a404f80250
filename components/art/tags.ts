import type { Snapshot } from '../../src/app/board/snapshot.ts'
import { placeTags, type Tag } from '../../src/app/board/tags.ts'
import { paint } from '../../src/terminal/paint.ts'
import { widthOf } from '../../src/terminal/text.ts'
import { pictureSizeOf, rectangleOf } from '../../src/terminal-layout/room.ts'
import { hasPaintedFloor, type Look } from './board.ts'
import { inked, INKS, inSeatColour } from './inks.ts'

/** On a painted floor, a name is written in its snake's colour. */
function lineOf({ seat, text }: Tag, look: Look): string {
  const { depth } = look
  if (seat === null)
    return inked(` ${text} `, depth, INKS.dark, INKS.plate)
  if (hasPaintedFloor(look))
    return inSeatColour(` ${text} `, seat, depth)
  return paint.inverse(` ${text} `)
}

/** Each tag's line, and its place from the corner of the board, which is centred in `columns`. */
export function drawTags(tags: Tag[], snapshot: Snapshot, look: Look, columns: number) {
  const picture = pictureSizeOf(snapshot.ground, look.scale)
  const margin = Math.floor((columns - picture.columns) / 2)
  // At one pixel a cell, a tag would hide two whole rows, so names go beside the board if they all fit there.
  const brief = tags.map(tag => ({ ...tag, text: tag.brief ?? tag.text }))
  const isBeside = look.scale === 1 && brief.every(tag => tag.seat === null || widthOf(lineOf(tag, look)) <= margin)
  const whole = { left: 0, top: 0, width: picture.columns, height: picture.rows }
  const frame = [
    ...[0, whole.height - 1].map(top => ({ ...whole, top, height: 1 })),
    ...[0, whole.width - 1].map(left => ({ ...whole, left, width: 1 })),
  ]
  const placed = placeTags(isBeside ? brief : tags, snapshot, {
    keepClear: isBeside ? [whole] : frame,
    bounds: { left: -margin, top: 0, width: picture.columns + 2 * margin, height: picture.rows },
    rectangleOf: cell => rectangleOf(cell, look.scale),
    sizeOf: tag => ({ width: widthOf(lineOf(tag, look)), height: 1 }),
  })
  return placed.map(tag => ({ ...tag, line: lineOf(tag, look) }))
}
