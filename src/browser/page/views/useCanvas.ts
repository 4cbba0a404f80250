import { useMediaQuery, usePreferredDark } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, watch } from 'vue'
import type { Scene } from '../../../app/model.ts'
import { Animator } from '../art/animator.ts'
import type { Pen } from '../art/geometry.ts'
import { drawGround } from '../art/ground.ts'
import { DARK, LIGHT } from '../art/palette.ts'

export interface UseCanvasOptions {
  /** Drawn once. */
  ground: Readonly<Ref<HTMLCanvasElement | null>>
  /** Whatever moves, over the ground. */
  figures: Readonly<Ref<HTMLCanvasElement | null>>
  scene: Readonly<Ref<Scene>>
  cellPixels: Readonly<Ref<number>>
}

/** Sizes a canvas to the board, which clears it, and returns a pen that draws in cells. */
function penFor(canvas: HTMLCanvasElement, { engine }: Scene, cellPixels: number): Pen {
  canvas.width = Math.round(engine.cols * cellPixels)
  canvas.height = Math.round(engine.rows * cellPixels)
  const pen = canvas.getContext('2d')!
  pen.setTransform(cellPixels, 0, 0, cellPixels, cellPixels / 2, cellPixels / 2)
  pen.lineCap = 'round'
  pen.lineJoin = 'round'
  return pen
}

/** Keeps two canvases showing a scene. Frames stop when nothing moves. */
export function useCanvas({ ground, figures, scene, cellPixels }: UseCanvasOptions): void {
  const isDark = usePreferredDark()
  const isCalm = useMediaQuery('(prefers-reduced-motion: reduce)')
  const palette = computed(() => isDark.value ? DARK : LIGHT)
  const animator = new Animator()
  let pen: Pen | null = null
  let frame = 0
  /** When the scene changed, if no frame has shown it yet. */
  let changedAt: number | null = null

  function draw(now: number): void {
    cancelAnimationFrame(frame)
    if (changedAt !== null)
      animator.show(scene.value, changedAt, isCalm.value)
    changedAt = null
    const isMoving = pen !== null && animator.draw(pen, palette.value, now)
    frame = isMoving ? requestAnimationFrame(draw) : 0
  }

  watch(scene, () => {
    changedAt = performance.now()
    frame ||= requestAnimationFrame(draw)
  }, { immediate: true })

  watch([() => scene.value.engine, cellPixels, palette], () => {
    drawGround(penFor(ground.value!, scene.value, cellPixels.value), scene.value.engine, palette.value)
    pen = penFor(figures.value!, scene.value, cellPixels.value)
    // At once, or the cleared canvas would show for a frame.
    draw(performance.now())
  }, { flush: 'post' })

  onScopeDispose(() => cancelAnimationFrame(frame))
}
