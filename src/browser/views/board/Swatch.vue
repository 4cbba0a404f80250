<!-- A small sample of a seat's snake: its colour, and the mark on its back. -->
<script setup lang="ts">
import { computed } from 'vue'
import { colourOf } from '../../art/skin.ts'
import { usePalette } from './usePalette.ts'

const SIGNS = { spot: '●', band: '❚', diamond: '◆', cross: '✚' }

const { seat } = defineProps<{ seat: number }>()
const palette = usePalette()

const skin = computed(() => palette.value.snakes[seat])
</script>

<template>
  <i aria-hidden="true" :style="{ background: colourOf(skin, 0, 0) }">{{ SIGNS[skin.mark] }}</i>
</template>

<style scoped>
i {
  display: inline-block;
  width: 1.7em;
  border-radius: 1em;
  font-size: var(--small);
  font-style: normal;
  text-align: center;
  color: #fffd;
}
</style>
