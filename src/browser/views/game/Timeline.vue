<!-- A replay's slider. The replay pauses while the player holds it. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import type { Replay } from '../../../app/model.ts'

const { replay } = defineProps<{ replay: Replay }>()

let wasPlaying = false

function hold(): void {
  wasPlaying = replay.isPlaying
  replay.pause()
}

useEventListener(['pointerup', 'pointercancel'], () => {
  // At the last tick, `play` would restart the replay.
  if (wasPlaying && replay.engine.ticks < replay.lastTick)
    replay.play()
  wasPlaying = false
})

const seek = ({ target }: Event) => replay.seek((target as HTMLInputElement).valueAsNumber)
</script>

<template>
  <input
    type="range"
    aria-label="Move"
    :min="replay.firstTick"
    :max="replay.lastTick"
    :value="replay.engine.ticks"
    @input="seek"
    @pointerdown="hold"
  >
</template>

<style scoped>
input {
  width: min(100% - 1rem, 55rem);
  height: var(--target);
  margin: -0.4rem auto 0;
  accent-color: var(--accent);
  cursor: pointer;
}
</style>
