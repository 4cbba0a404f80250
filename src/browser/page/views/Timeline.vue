<script setup lang="ts">
import type { Replay } from '../../../app/model.ts'

const props = defineProps<{ replay: Replay }>()

function seek({ target }: Event): void {
  props.replay.seek((target as HTMLInputElement).valueAsNumber)
}
</script>

<template>
  <input type="range" aria-label="Tick" :max="replay.record.ticks" :value="replay.engine.ticks" @input="seek">
</template>

<style scoped>
input {
  width: min(100% - 1rem, 55rem);
  margin: 0.4rem auto 0;
  accent-color: var(--accent);
  cursor: pointer;
}
</style>
