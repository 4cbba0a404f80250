<!-- A scene, as large as its place allows. -->
<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { snapshotOf } from '../../../app/board/snapshot.ts'
import type { Scene } from '../../../app/model.ts'
import type { Tag } from '../../../app/board/tags.ts'
import { impactOf, starAt } from '../../art/effects.ts'
import { injectGame } from '../context.ts'
import Tags from './Tags.vue'
import { useCanvas } from './useCanvas.ts'

/** From this size up a cell is a whole number of device pixels, which keeps its edges sharp. */
const MIN_SNAPPED_PIXELS = 4

const { scene, isPaused, tags = [] } = defineProps<{ scene: Scene, isPaused?: boolean, tags?: Tag[] }>()

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('room'))
const { pixelRatio } = useDevicePixelRatio()

const cellPixels = computed(() => {
  const pixels = pixelRatio.value * Math.min(width.value / scene.engine.cols, height.value / scene.engine.rows)
  return pixels < MIN_SNAPPED_PIXELS ? pixels : Math.floor(pixels)
})
const lengthOf = (cells: number) => `${Math.round(cells * cellPixels.value) / pixelRatio.value}px`

const snapshot = computed(() => snapshotOf(scene))
const impacts = computed(() => snapshot.value.snakes.filter(({ fate }) => fate === 'crashed').map(impactOf))

const lower = useTemplateRef<HTMLCanvasElement>('lowerCanvas')
const upper = useTemplateRef<HTMLCanvasElement>('upperCanvas')
useCanvas({ lower, upper, snapshot, intervalMs: () => scene.intervalMs, cellPixels, onBlank: injectGame().pause })
</script>

<template>
  <div ref="room" class="room">
    <div
      class="board"
      :class="[snapshot.fate, { open: scene.engine.wrap, paused: isPaused }]"
      :style="{ width: lengthOf(scene.engine.cols), height: lengthOf(scene.engine.rows) }"
      role="img"
      :aria-label="`The board, ${scene.engine.cols} by ${scene.engine.rows}`"
    >
      <canvas ref="lowerCanvas" />
      <canvas ref="upperCanvas" />
      <!-- The canvas would cut this mark off at the board's edge. -->
      <svg v-if="impacts.length > 0" :viewBox="`-0.5 -0.5 ${scene.engine.cols} ${scene.engine.rows}`">
        <polygon v-for="(impact, index) in impacts" :key="index" :points="starAt(impact)" />
      </svg>
      <Tags
        v-if="tags.length > 0 && cellPixels > 0"
        :tags="tags" :snapshot="snapshot" :cell-size="cellPixels / pixelRatio" :room="{ width, height }"
      />
      <slot />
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

polygon {
  fill: #ffc531;
  stroke: #e02d3c;
  stroke-width: 0.09;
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
