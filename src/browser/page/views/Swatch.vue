<!-- A scrap of a seat's snake: its colour, and the mark on its back. -->
<script setup lang="ts">
import { usePreferredDark } from '@vueuse/core'
import { computed } from 'vue'
import { DARK, LIGHT } from '../art/palette.ts'
import { colourOf } from '../art/skin.ts'

const SIGNS = { spot: '●', band: '❚', diamond: '◆', cross: '✚' }

const { seat } = defineProps<{ seat: number }>()
const isDark = usePreferredDark()

const skin = computed(() => (isDark.value ? DARK : LIGHT).snakes[seat])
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
