<!-- A small sample of a seat's snake: its colour, and the mark on its back. -->
<script setup lang="ts">
import { computed } from 'vue'
import { colourOf, MARKS } from '../../art/skin.ts'
import { usePalette } from './usePalette.ts'

const { seat } = defineProps<{ seat: number }>()
const palette = usePalette()

const skin = computed(() => palette.value.snakes[seat])
</script>

<template>
  <svg aria-hidden="true" viewBox="-5 -3.3 10 6.6" :style="{ background: colourOf(skin, 0, 0) }">
    <path :d="MARKS[skin.mark]" :fill="colourOf(skin, 0, -0.6)" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.7em;
  border-radius: 1em;
  font-size: var(--small);
  vertical-align: -0.15em;
}
</style>
