<!-- A picture of one thing from the board, such as a head or the food, for Help. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { Thing } from '../../../app/help/pages.ts'
import { drawFace } from '../../art/face.ts'
import { drawBonus, drawFood, drawGhostFood } from '../../art/food.ts'
import { oval, type Pen } from '../../art/geometry.ts'
import { drawHazards } from '../../art/ground.ts'
import type { Palette } from '../../art/palette.ts'
import { colourOf, type Skin } from '../../art/skin.ts'
import { useCanvasResets } from './useCanvasResets.ts'
import { usePalette } from './usePalette.ts'

const PIXELS = 128

const { thing, digit } = defineProps<{ thing: Thing, digit: number | null }>()
const canvas = useTemplateRef<HTMLCanvasElement>('picture')
const palette = usePalette()

function drawHead(pen: Pen, skin: Skin): void {
  oval(pen, 0.06, 0, 0.56, 0.47, colourOf(skin, 0, 0))
  drawFace(pen, 'hungry', null)
}

const DRAWINGS: Record<Thing, (pen: Pen, palette: Palette) => void> = {
  head: (pen, { snakes }) => drawHead(pen, snakes[0]),
  rival: (pen, { snakes }) => drawHead(pen, snakes[1]),
  food: pen => drawFood(pen, digit),
  bonus: pen => drawBonus(pen, 0.75),
  wall: (pen, { wall }) => Object.assign(pen, { fillStyle: wall }).fillRect(-0.5, -0.5, 1, 1),
  hazard: (pen, palette) => drawHazards(pen, [[0, 0]], { cols: 1, rows: 1 }, palette),
  ghost: (pen, { ghost }) => drawHead(pen, ghost),
  ghostFood: (pen, { text }) => drawGhostFood(pen, text),
}

watch([canvas, palette, () => thing, () => digit, useCanvasResets()], () => {
  const pen = canvas.value!.getContext('2d')!
  // Setting the width clears the canvas and its state. Safari has `pen.reset()` only from version 17.2.
  pen.canvas.width = PIXELS
  pen.setTransform(0.75 * PIXELS, 0, 0, 0.75 * PIXELS, PIXELS / 2, PIXELS / 2)
  DRAWINGS[thing](pen, palette.value)
}, { flush: 'post' })
</script>

<template>
  <canvas ref="picture" :width="PIXELS" :height="PIXELS" :class="{ faint: thing.startsWith('ghost') }" />
</template>

<style scoped>
canvas {
  display: block;
  width: 2.4rem;
}

.faint {
  opacity: 0.5;
}
</style>
