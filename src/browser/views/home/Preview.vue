<!-- A game as it will begin. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '../../../app/model.ts'
import { type GameSetup, startEngine } from '../../../modes/index.ts'
import Board from '../board/Board.vue'

const { setup } = defineProps<{ setup: GameSetup }>()

const scene = computed<Scene>(() => ({ setup, engine: startEngine(setup), ghost: null, intervalMs: null }))
</script>

<template>
  <Board :scene="scene" />
</template>
