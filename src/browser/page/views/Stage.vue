<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { press } from '../../../app/controls.ts'
import Board from './Board.vue'
import { injectGame } from './context.ts'
import GameOver from './GameOver.vue'
import Timeline from './Timeline.vue'
import { useSwipe } from './useSwipe.ts'

const game = injectGame()

useSwipe({
  target: useTemplateRef<HTMLElement>('stage'),
  onSwipe: direction => game.screen.name === 'playing' && press(game, direction),
})
</script>

<template>
  <main ref="stage" class="stage">
    <Board :scene="game.scene!" :is-paused="game.screen.name === 'playing' && game.round!.isPaused" />
    <GameOver v-if="game.screen.name === 'over'" />
    <Timeline v-if="game.replay" :replay="game.replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  touch-action: pinch-zoom;
  grid-template: 1fr / minmax(0, 1fr);
}

@media (orientation: portrait) {
  .room {
    align-content: start;
  }
}
</style>
