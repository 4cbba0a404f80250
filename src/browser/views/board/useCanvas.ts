import { useEventListener, useMediaQuery } from '@vueuse/core'
import { onScopeDispose, type Ref, watch } from 'vue'
import type { Snapshot } from '../../../app/board/snapshot.ts'
import type { Shape } from '../../../engine/board.ts'
import { Animator } from '../../art/animator.ts'
import type { Pen } from '../../art/geometry.ts'
import { drawGround } from '../../art/ground.ts'
import { useCanvasResets } from './useCanvasResets.ts'
import { usePalette } from './usePalette.ts'

export interface UseCanvasOptions {
  /** The canvas for the ground, which is drawn again only when the hazards change. */
  lower: Readonly<Ref<HTMLCanvasElement | null>>
  /** The canvas for everything that moves. */
  upper: Readonly<Ref<HTMLCanvasElement | null>>
  snapshot: Readonly<Ref<Snapshot>>
  intervalMs: () => number | null
  isBlinking: () => boolean
  cellPixels: Readonly<Ref<number>>
  /** Called when the browser takes a canvas away, and at each change of the snapshot until it gives the canvas back. */
  onBlank: () => void
}

/** Sizes a canvas to the board, which clears it, and returns a pen that draws in cells. */
function penFor(canvas: HTMLCanvasElement, { cols, rows }: Shape, cellPixels: number): Pen {
  canvas.width = Math.round(cols * cellPixels)
  canvas.height = Math.round(rows * cellPixels)
  const pen = canvas.getContext('2d')!
  pen.setTransform(cellPixels, 0, 0, cellPixels, cellPixels / 2, cellPixels / 2)
  pen.lineCap = 'round'
  pen.lineJoin = 'round'
  return pen
}

/** Draws a board on two stacked canvases. It requests animation frames only while something moves. */
export function useCanvas(options: UseCanvasOptions): void {
  const { lower, upper, snapshot, intervalMs, isBlinking, cellPixels, onBlank } = options
  const palette = usePalette()
  const isCalm = useMediaQuery('(prefers-reduced-motion: reduce)')
  const resets = useCanvasResets()
  let animator = new Animator()
  let pen: Pen | null = null
  let frame = 0
  /** When the snapshot changed, if no frame has shown it yet. */
  let changedAt: number | null = null

  function draw(now: number): void {
    cancelAnimationFrame(frame)
    if (changedAt !== null)
      animator.show(snapshot.value, intervalMs(), changedAt, isCalm.value)
    changedAt = null
    const isMoving = pen !== null && animator.draw(pen, palette.value, now, isBlinking() && !isCalm.value)
    frame = isMoving ? requestAnimationFrame(draw) : 0
  }

  watch([snapshot, isBlinking], () => {
    changedAt = performance.now()
    frame ||= requestAnimationFrame(draw)
    if (pen?.isContextLost?.())
      onBlank()
  }, { immediate: true })

  useEventListener(() => lower.value?.parentElement, 'contextlost', onBlank, { capture: true })
  // The animator keeps long snakes on canvases of its own, which were emptied too.
  watch(resets, () => {
    animator = new Animator()
    changedAt = performance.now()
  })

  const [currentGround, currentHazards] = [() => snapshot.value.ground, () => snapshot.value.hazards]
  watch([currentGround, currentHazards, cellPixels, palette, resets], ([ground, hazards]) => {
    drawGround(penFor(lower.value!, ground, cellPixels.value), ground, hazards, palette.value)
    pen = penFor(upper.value!, ground, cellPixels.value)
    // Draw now, or the cleared canvas would be visible for one frame.
    draw(performance.now())
  }, { flush: 'post' })

  onScopeDispose(() => cancelAnimationFrame(frame))
}
