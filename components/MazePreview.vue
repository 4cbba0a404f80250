<script setup lang="ts">
import { computed } from 'vue'
import type { Setup } from '../src/modes/index.ts'
import { Lines } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { useContext } from './context.ts'

/** `step` 1 shows every cell; 2 shows one for each 2 by 2 block, which is all that these mazes have. */
const props = defineProps<{ setup: Setup, step: 1 | 2 }>()
const { theme } = useContext()

// A character is two cells tall.
const lines = computed(() => {
  const { cols, rows, walls = [] } = props.setup.options
  const wallCells = new Set(walls.map(([x, y]) => y * cols + x))
  const wallAt = (x: number, y: number) => Number(wallCells.has(props.step * (y * cols + x)))
  return Array.from({ length: Math.ceil(rows / props.step / 2) }, (_, line) => {
    const marks = Array.from({ length: cols / props.step }, (_, x) => wallAt(x, 2 * line) + 2 * wallAt(x, 2 * line + 1))
    return marks.map(mark => mark === 0 ? paint.dim('.') : paint.blueBright(theme.value.halves[mark])).join('')
  })
})
</script>

<template>
  <Lines :lines="lines" />
</template>
