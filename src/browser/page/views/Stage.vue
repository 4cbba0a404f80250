<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import Board from './Board.vue'
import { injectGame } from './context.ts'
import GameOver from './GameOver.vue'
import Timeline from './Timeline.vue'

const game = injectGame()
</script>

<template>
  <main class="stage">
    <Board :scene="game.scene!" :is-paused="game.screen.name === 'playing' && game.round!.isPaused" />
    <GameOver v-if="game.screen.name === 'over'" />
    <Timeline v-if="game.replay" :replay="game.replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
}
</style>
