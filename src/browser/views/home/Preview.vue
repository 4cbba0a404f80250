<!-- A game as it will begin. -->
<script setup lang="ts">
import { computed } from 'vue'
import { firstSnapshotOf } from '../../../app/board/snapshot.ts'
import type { GameSetup } from '../../../modes/index.ts'
import Board from '../board/Board.vue'

const { setup } = defineProps<{ setup: GameSetup }>()

const snapshot = computed(() => firstSnapshotOf(setup))
</script>

<template>
  <Board :snapshot />
</template>
