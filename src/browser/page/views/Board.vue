<!-- A scene, as large as its place allows. -->
<script setup lang="ts">
import { computed, toRef, useTemplateRef } from 'vue'
import type { Scene } from '../../../app/scene.ts'
import { usePixelRatio, useSize } from './display.ts'
import Impact from './Impact.vue'
import { useCanvas } from './useCanvas.ts'

/** From this size up a cell is a whole number of device pixels, which keeps its edges sharp. */
const MIN_SNAPPED_PIXELS = 4

const props = defineProps<{ scene: Scene, isPaused?: boolean }>()

const room = useSize(useTemplateRef<HTMLElement>('room'))
const ratio = usePixelRatio()

const cellPixels = computed(() => {
  const { cols, rows } = props.scene.game
  const pixels = ratio.value * Math.min(room.value.width / cols, room.value.height / rows)
  return pixels < MIN_SNAPPED_PIXELS ? pixels : Math.floor(pixels)
})

const size = computed(() => {
  const length = (cells: number) => `${Math.round(cells * cellPixels.value) / ratio.value}px`
  return { width: length(props.scene.game.cols), height: length(props.scene.game.rows) }
})

const state = computed(() => {
  const { wrap, result } = props.scene.game
  return { open: wrap, paused: props.isPaused, won: result?.cause === 'full', crashed: result?.cause === 'wall' || result?.cause === 'body' }
})

useCanvas(useTemplateRef<HTMLCanvasElement>('ground'), useTemplateRef<HTMLCanvasElement>('figures'), toRef(props, 'scene'), cellPixels)
</script>

<template>
  <div ref="room" class="room">
    <div class="board" :class="state" :style="size" role="img" :aria-label="`The board, ${scene.game.cols} by ${scene.game.rows}`">
      <canvas ref="ground" />
      <canvas ref="figures" />
      <Impact v-if="state.crashed" :scene="scene" />
    </div>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-content: center;
  /* The board follows the room's size, and never sets it. */
  contain: size;
  padding: 0.5rem;
}

.board {
  position: relative;
  border-radius: 0.3rem;
  outline: 0.35rem solid var(--frame);
  box-shadow: var(--shadow);
}

canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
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
