import { useMediaQuery } from '@vueuse/core'
import { onScopeDispose, type Ref, watch } from 'vue'
import type { Figures } from '../../../app/figures.ts'
import type { Shape } from '../../../engine/board.ts'
import { Animator } from '../art/animator.ts'
import type { Pen } from '../art/geometry.ts'
import { drawGround } from '../art/ground.ts'
import { usePalette } from './usePalette.ts'

export interface UseCanvasOptions {
  /** The canvas for the ground, which is drawn again only when the hazards change. */
  lower: Readonly<Ref<HTMLCanvasElement | null>>
  /** The canvas for everything that moves. */
  upper: Readonly<Ref<HTMLCanvasElement | null>>
  figures: Readonly<Ref<Figures>>
  intervalMs: () => number | null
  cellPixels: Readonly<Ref<number>>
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
export function useCanvas({ lower, upper, figures, intervalMs, cellPixels }: UseCanvasOptions): void {
  const palette = usePalette()
  const isCalm = useMediaQuery('(prefers-reduced-motion: reduce)')
  const animator = new Animator()
  let pen: Pen | null = null
  let frame = 0
  /** When the figures changed, if no frame has shown them yet. */
  let changedAt: number | null = null

  function draw(now: number): void {
    cancelAnimationFrame(frame)
    if (changedAt !== null)
      animator.show(figures.value, intervalMs(), changedAt, isCalm.value)
    changedAt = null
    const isMoving = pen !== null && animator.draw(pen, palette.value, now)
    frame = isMoving ? requestAnimationFrame(draw) : 0
  }

  watch(figures, () => {
    changedAt = performance.now()
    frame ||= requestAnimationFrame(draw)
  }, { immediate: true })

  watch([() => figures.value.ground, () => figures.value.hazards, cellPixels, palette], ([ground, hazards]) => {
    drawGround(penFor(lower.value!, ground, cellPixels.value), ground, hazards, palette.value)
    pen = penFor(upper.value!, ground, cellPixels.value)
    // Draw now, or the cleared canvas would be visible for one frame.
    draw(performance.now())
  }, { flush: 'post' })

  onScopeDispose(() => cancelAnimationFrame(frame))
}
