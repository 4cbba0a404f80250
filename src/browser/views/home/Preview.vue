<!-- A game as it will begin. -->
<script setup lang="ts">
import { computed } from 'vue'
import { snapshotOf } from '../../../app/board/snapshot.ts'
import { type GameSetup, startEngine } from '../../../modes/index.ts'
import Board from '../board/Board.vue'

const { setup } = defineProps<{ setup: GameSetup }>()

const snapshot = computed(() => snapshotOf({ setup, engine: startEngine(setup), ghost: null, intervalMs: null }))
</script>

<template>
  <Board :snapshot />
</template>
