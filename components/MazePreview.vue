<!-- A board's walls, as large as fits. Where a pixel stands for several cells, any wall among them shows. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { GameSetup } from '../src/modes/index.ts'
import { Lines } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { useContext } from './context.ts'

const props = defineProps<{ setup: GameSetup, maxColumns: number, maxRows: number }>()
const { theme } = useContext()

// A character is two pixels tall.
const lines = computed(() => {
  const { cols, rows, walls = [] } = props.setup.options
  const step = Math.ceil(Math.max(cols / props.maxColumns, rows / (2 * props.maxRows)))
  const marks = Array.from({ length: Math.ceil(rows / step / 2) }, () => new Array(Math.ceil(cols / step)).fill(0))
  for (const [x, y] of walls.map(cell => cell.map(along => Math.floor(along / step))))
    marks[y >> 1][x] |= y % 2 + 1
  return marks.map(row => row.map(mark => mark ? paint.blueBright(theme.value.halves[mark]) : paint.dim('.')).join(''))
})
</script>

<template>
  <Lines :lines="lines" />
</template>
