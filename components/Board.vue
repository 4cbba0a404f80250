<!-- The board in its border. On most ticks, this is the only component that renders. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useGlide } from '../composables/useGlide.ts'
import type { Snapshot } from '../src/app/board/snapshot.ts'
import { bannerOf, type Rectangle } from '../src/app/board/tags.ts'
import { systemClock } from '../src/app/platform.ts'
import { Lines } from '../src/terminal/index.ts'
import { drawBoard } from './art/board.ts'
import { overlay, placeBanner, placeReactions } from './art/overlay.ts'
import { useContext } from './context.ts'
import { pictureSizeOf } from '../src/terminal-layout/room.ts'

/** Where the tags lie, so that the countdown keeps clear of them. */
const { tags = [] } = defineProps<{ tags?: Rectangle[] }>()
const { game, look } = useContext()

// There is no snapshot for a moment while the board is being unmounted.
const snapshot = computed<Snapshot>(last => game.snapshot ?? last!)
const glide = useGlide({
  clock: systemClock,
  snapshot,
  intervalMs: () => game.scene?.intervalMs,
  pixels: () => look.value.scale === 'cells' ? 1 : look.value.scale,
  // A face of emoji can move only by whole lines.
  stride: () => look.value.theme.cells ? 2 : 1,
})
const lines = computed(() => {
  const now = { ...look.value, glide: glide.value, isBlinking: game.isBlinking }
  const text = bannerOf(game)
  const banner = text && placeBanner(text, snapshot.value, now, tags)
  return overlay(drawBoard(snapshot.value, now), placeReactions(snapshot.value, now).concat(banner || []), now)
})
</script>

<template>
  <Lines :lines="lines" :width="pictureSizeOf(snapshot.ground, look.scale).columns" />
</template>
