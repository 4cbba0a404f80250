import { computed, onScopeDispose, type Ref, watch } from 'vue'
import type { Scene } from '../../../app/scene.ts'
import { Animator } from '../art/animator.ts'
import type { Pen } from '../art/geometry.ts'
import { drawGround } from '../art/ground.ts'
import { DARK, LIGHT } from '../art/palette.ts'
import { useMedia } from './display.ts'

type CanvasRef = Readonly<Ref<HTMLCanvasElement | null>>

/** Sizes a canvas to the board, which clears it, and returns a pen that draws in cells. */
function penFor(canvas: HTMLCanvasElement, { game }: Scene, cellPixels: number): Pen {
  canvas.width = Math.round(game.cols * cellPixels)
  canvas.height = Math.round(game.rows * cellPixels)
  const pen = canvas.getContext('2d')!
  pen.setTransform(cellPixels, 0, 0, cellPixels, cellPixels / 2, cellPixels / 2)
  pen.lineCap = 'round'
  pen.lineJoin = 'round'
  return pen
}

/** Keeps two canvases showing a scene: the ground, drawn once, and over it whatever moves. Frames stop when that does. */
export function useCanvas(ground: CanvasRef, figures: CanvasRef, scene: Readonly<Ref<Scene>>, cellPixels: Readonly<Ref<number>>): void {
  const isDark = useMedia('(prefers-color-scheme: dark)')
  const isCalm = useMedia('(prefers-reduced-motion: reduce)')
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

  watch([() => scene.value.game, cellPixels, palette], () => {
    drawGround(penFor(ground.value!, scene.value, cellPixels.value), scene.value.game, palette.value, cellPixels.value)
    pen = penFor(figures.value!, scene.value, cellPixels.value)
    // At once, or the cleared canvas would show for a frame.
    draw(performance.now())
  }, { flush: 'post' })

  onScopeDispose(() => cancelAnimationFrame(frame))
}
