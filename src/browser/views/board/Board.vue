<!-- A snapshot, as large as its place allows. The slot lies on the ground, beneath the snakes. -->
<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, toRef, useTemplateRef } from 'vue'
import type { Snapshot } from '../../../app/board/snapshot.ts'
import type { Tag } from '../../../app/board/tags.ts'
import { impactsOf, starAt } from '../../art/effects.ts'
import { injectGame } from '../context.ts'
import Tags from './Tags.vue'
import { useCanvas } from './useCanvas.ts'

/** From this size up a cell is a whole number of device pixels, which keeps its edges sharp. */
const MIN_SNAPPED_PIXELS = 4

const { snapshot, intervalMs = null, isBlinking, tags = [] } = defineProps<{
  snapshot: Snapshot
  intervalMs?: number | null
  isPaused?: boolean
  isBlinking?: boolean
  tags?: Tag[]
}>()
const ground = computed(() => snapshot.ground)

const { width, height } = useElementSize(useTemplateRef<HTMLElement>('room'))
const { pixelRatio } = useDevicePixelRatio()

const cellPixels = computed(() => {
  const pixels = pixelRatio.value * Math.min(width.value / ground.value.cols, height.value / ground.value.rows)
  return pixels < MIN_SNAPPED_PIXELS ? pixels : Math.floor(pixels)
})
const lengthOf = (cells: number) => `${Math.round(cells * cellPixels.value) / pixelRatio.value}px`

const impacts = computed(() => impactsOf(snapshot))

const lower = useTemplateRef<HTMLCanvasElement>('lowerCanvas')
const upper = useTemplateRef<HTMLCanvasElement>('upperCanvas')
const shown = { snapshot: toRef(() => snapshot), intervalMs: () => intervalMs, isBlinking: () => isBlinking }
useCanvas({ lower, upper, ...shown, cellPixels, onBlank: injectGame().pause })
</script>

<template>
  <div ref="room" class="room">
    <div
      class="board"
      :class="[snapshot.fate, { open: ground.wrap, paused: isPaused }]"
      :style="{ width: lengthOf(ground.cols), height: lengthOf(ground.rows) }"
      role="img"
      :aria-label="`The board, ${ground.cols} by ${ground.rows}`"
    >
      <canvas ref="lowerCanvas" />
      <slot />
      <canvas ref="upperCanvas" />
      <!-- The canvas would cut this mark off at the board's edge. -->
      <svg v-if="impacts.length > 0" :viewBox="`-0.5 -0.5 ${ground.cols} ${ground.rows}`">
        <polygon v-for="(impact, index) in impacts" :key="index" :points="starAt(impact)" />
      </svg>
      <Tags
        v-if="tags.length > 0 && cellPixels > 0"
        :tags="tags" :snapshot="snapshot" :cell-size="cellPixels / pixelRatio" :room="{ width, height }"
      />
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
  container-type: size;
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
}
</style>
