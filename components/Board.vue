<!-- A game in play, or a replay. Its figures are in the Header and its keys in the Footer. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Lines } from '../src/terminal/index.ts'
import { edgeLines, edgeOf, rowsOf } from './board.ts'
import { useContext } from './context.ts'
import { pictureSizeOf } from './room.ts'

const { game, theme } = useContext()

const lines = computed(() => {
  const { options, result } = game.scene!.engine
  const edge = edgeOf(options, result?.cause, theme.value)
  const [top, bottom] = edgeLines(edge)
  return [top, ...rowsOf(game.scene!, edge, theme.value), bottom]
})
</script>

<template>
  <Lines :lines="lines" :width="pictureSizeOf(game.scene!.engine).columns" />
</template>
