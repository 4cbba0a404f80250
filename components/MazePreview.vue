<!-- A game as it will begin, as large as fits. -->
<script setup lang="ts">
import { computed } from 'vue'
import { figuresOf } from '../src/app/figures.ts'
import { type GameSetup, startEngine } from '../src/modes/index.ts'
import { Lines } from '../src/terminal/index.ts'
import { drawPreview } from './art/preview.ts'
import { useContext } from './context.ts'

const { setup, maxColumns, maxRows } = defineProps<{ setup: GameSetup, maxColumns: number, maxRows: number }>()
const { look } = useContext()

const figures = computed(() => figuresOf({ setup, engine: startEngine(setup), ghost: null, intervalMs: null }))
const lines = computed(() => drawPreview(figures.value, look.value, { columns: maxColumns, rows: maxRows }))
</script>

<template>
  <Lines :lines="lines" />
</template>
