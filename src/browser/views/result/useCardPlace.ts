import { useElementSize } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { placeCard } from '../../../app/result/card-wording.ts'
import { type Snapshot, lastHeadsOf } from '../../../app/board/snapshot.ts'
import type { Cell } from '../../../engine/types.ts'

/** A card that does not fit is made lower in steps of this many pixels, and then scrolls. */
const HEIGHT_STEP = 12
/** How far the star of a crash reaches out of the head's cell, in cells. */
const STAR_REACH = 0.75

export interface UseCardPlaceOptions {
  /** The area that the card may use. It fills the positioned element that also holds the board. */
  area: Readonly<Ref<HTMLElement | null>>
  /** The card at its full height. */
  content: Readonly<Ref<HTMLElement | null>>
  snapshot: Snapshot
}

/** The style that puts the result card where it covers no crash. It follows every change of size. */
export function useCardPlace({ area, content, snapshot }: UseCardPlaceOptions) {
  const board = computed(() => area.value?.parentElement?.querySelector<HTMLElement>('.board'))
  const [areaSize, boardSize, cardSize] = [area, board, content].map((element) => {
    return useElementSize(element, undefined, { box: 'border-box' })
  })

  return computed(() => {
    const [width, height] = [boardSize.width.value, boardSize.height.value].map(Math.round)
    if (!area.value || !board.value || width === 0)
      return undefined
    // Offsets ignore the shake of a crashed board, which a bounding box would include.
    const { offsetLeft: left, offsetTop: top } = board.value
    const side = width / snapshot.ground.cols
    const rectangleOf = ([x, y]: Cell) => {
      // Whole pixels, so that a card that only touches the cell is not found to overlap it by a rounding error.
      const [cellLeft, cellTop] = [left + (x - STAR_REACH) * side, top + (y - STAR_REACH) * side].map(Math.floor)
      const size = Math.ceil((1 + 2 * STAR_REACH) * side) + 1
      return { left: cellLeft, top: cellTop, width: size, height: size }
    }
    const full = { width: Math.ceil(cardSize.width.value), height: Math.ceil(cardSize.height.value) }
    const cards = Array.from({ length: Math.ceil(full.height / HEIGHT_STEP) }, (_, step) => {
      return { ...full, height: full.height - step * HEIGHT_STEP }
    })
    const bounds = { left: 0, top: 0, width: Math.ceil(areaSize.width.value), height: areaSize.height.value }
    const space = { bounds, board: { left, top, width, height }, rectangleOf, prefersBeside: true }
    const place = placeCard(cards, lastHeadsOf(snapshot), space)
    return place ? { left: `${place.left}px`, top: `${place.top}px`, height: `${place.height}px` } : undefined
  })
}
