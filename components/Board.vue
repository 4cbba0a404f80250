<!-- The board in its border. On most ticks, this is the only component that renders. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useGlide } from '../composables/useGlide.ts'
import { systemClock } from '../src/app/host.ts'
import { Lines } from '../src/terminal/index.ts'
import { drawBoard } from './art/board.ts'
import { useContext } from './context.ts'
import { pictureSizeOf } from './room.ts'

const { game, look } = useContext()

const { snapshot, glide } = useGlide({
  clock: systemClock,
  scene: () => game.scene,
  steps: () => look.value.scale === 'cells' ? 1 : look.value.scale,
})
const lines = computed(() => drawBoard(snapshot.value, { ...look.value, glide: glide.value }))
</script>

<template>
  <Lines :lines="lines" :width="pictureSizeOf(snapshot.ground, look.scale).columns" />
</template>
