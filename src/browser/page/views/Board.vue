<!-- A scene, as large as its place allows. -->
<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, toRef, useTemplateRef } from 'vue'
import type { Scene } from '../../../app/model.ts'
import { impactOf, starAt } from '../art/effects.ts'
import { useCanvas } from './useCanvas.ts'

/** From this size up a cell is a whole number of device pixels, which keeps its edges sharp. */
const MIN_SNAPPED_PIXELS = 4

const { scene, isPaused } = defineProps<{ scene: Scene, isPaused?: boolean }>()

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('room'))
const { pixelRatio } = useDevicePixelRatio()

const cellPixels = computed(() => {
  const pixels = pixelRatio.value * Math.min(width.value / scene.engine.cols, height.value / scene.engine.rows)
  return pixels < MIN_SNAPPED_PIXELS ? pixels : Math.floor(pixels)
})
const lengthOf = (cells: number) => `${Math.round(cells * cellPixels.value) / pixelRatio.value}px`

const cause = computed(() => scene.engine.result?.cause)
const crashed = computed(() => cause.value === 'wall' || cause.value === 'body')

const ground = useTemplateRef<HTMLCanvasElement>('groundCanvas')
const figures = useTemplateRef<HTMLCanvasElement>('figuresCanvas')
useCanvas({ ground, figures, scene: toRef(() => scene), cellPixels })
</script>

<template>
  <div ref="room" class="room">
    <div
      class="board"
      :class="{ open: scene.engine.wrap, paused: isPaused, won: cause === 'full', crashed }"
      :style="{ width: lengthOf(scene.engine.cols), height: lengthOf(scene.engine.rows) }"
      role="img"
      :aria-label="`The board, ${scene.engine.cols} by ${scene.engine.rows}`"
    >
      <canvas ref="groundCanvas" />
      <canvas ref="figuresCanvas" />
      <!-- The canvas would cut this mark off at the board's edge. -->
      <svg v-if="crashed" :viewBox="`-0.5 -0.5 ${scene.engine.cols} ${scene.engine.rows}`">
        <polygon :points="starAt(impactOf(scene.engine))" fill="#ffc531" stroke="#e02d3c" stroke-width="0.09" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-content: center;
  /* The board follows the room's size, and never sets it. */
  contain: size;
  margin: 0.5rem;
}

.board {
  position: relative;
  border-radius: 0.3rem;
  outline: 0.35rem solid var(--frame);
  box-shadow: var(--shadow);
}

canvas,
svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
}

svg {
  overflow: visible;
}

.open {
  outline: 0.15rem dashed var(--frame);
  outline-offset: 0.2rem;
}

.paused,
.won {
  outline-color: #f0b020;
}

.crashed {
  outline-color: var(--bad);
  animation: shake 0.32s;
}

@keyframes shake {
  20% { translate: -0.35rem 0.12rem; }
  45% { translate: 0.28rem -0.12rem; }
  70% { translate: -0.14rem 0.06rem; }
}
</style>
