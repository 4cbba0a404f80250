<!-- A game as it will begin or, with no setup, a sample of the theme. It is as large as fits. -->
<script setup lang="ts">
import { computed } from 'vue'
import { firstSnapshotOf } from '../src/app/board/snapshot.ts'
import type { GameSetup } from '../src/modes/index.ts'
import { Lines } from '../src/terminal/index.ts'
import { drawPreview } from './art/preview.ts'
import { sampleBoard } from './art/samples.ts'
import { useContext } from './context.ts'

const { setup, maxColumns, maxRows } = defineProps<{ setup: GameSetup | null, maxColumns: number, maxRows: number }>()
const { look } = useContext()

const snapshot = computed(() => setup ? firstSnapshotOf(setup) : sampleBoard(Math.min(9, maxColumns / 2 - 1)))
const lines = computed(() => drawPreview(snapshot.value, look.value, { columns: maxColumns, rows: maxRows }))
</script>

<template>
  <Lines :lines="lines" />
</template>
