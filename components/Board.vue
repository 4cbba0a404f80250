<!-- The board in its border. On most ticks, this is the only component that renders. -->
<script setup lang="ts">
import { computed } from 'vue'
import { useGlide } from '../composables/useGlide.ts'
import type { Snapshot } from '../src/app/board/snapshot.ts'
import { bannerOf, type Rectangle } from '../src/app/board/tags.ts'
import { systemClock } from '../src/app/platform.ts'
import { Lines } from '../src/terminal/index.ts'
import { zoomOf } from '../src/terminal-layout/room.ts'
import { createBoardDrawer } from './art/board.ts'
import { overlay, placeBanner, placeReactions } from './art/overlay.ts'
import { useContext } from './context.ts'

/** Where the tags lie, so that the countdown keeps clear of them. */
const { tags = [] } = defineProps<{ tags?: Rectangle[] }>()
const { game, look } = useContext()

// There is no snapshot for a moment while the board is being unmounted.
const snapshot = computed<Snapshot>(last => game.snapshot ?? last!)
const glide = useGlide({
  clock: systemClock,
  snapshot,
  intervalMs: () => game.scene?.intervalMs,
  pixels: () => look.value.scale === 'cells' ? 1 : look.value.scale / zoomOf(look.value.scale),
})
const ground = computed(() => snapshot.value.ground)
const draw = computed(() => createBoardDrawer(ground.value, look.value))
const glidingFrom = computed(() => glide.value?.before)
const words = computed(() => {
  const text = bannerOf(game)
  const banner = text && placeBanner(text, snapshot.value, look.value, tags)
  return placeReactions(snapshot.value, look.value, glidingFrom.value).concat(banner || [])
})
const lines = computed(() => {
  const board = draw.value(snapshot.value, { glide: glide.value, isBlinking: game.isBlinking })
  return overlay(board, words.value, look.value)
})
</script>

<template>
  <Lines :lines="lines" :width="lines[0].length" />
</template>
