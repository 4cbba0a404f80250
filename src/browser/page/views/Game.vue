<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { press } from '../../../app/controls/index.ts'
import { tagsOf } from '../../../app/figures.ts'
import Board from './Board.vue'
import { injectGame } from './context.ts'
import GameOver from './GameOver.vue'
import Timeline from './Timeline.vue'
import { useSwipe } from './useSwipe.ts'

const game = injectGame()
const isPaused = computed(() => game.screen.name === 'playing' && game.round?.phase.name === 'paused')

useSwipe({
  target: useTemplateRef<HTMLElement>('stage'),
  onSwipe: direction => game.screen.name === 'playing' && press(game, direction),
})
</script>

<template>
  <main ref="stage" class="stage">
    <Board :scene="game.scene!" :is-paused="isPaused" :tags="tagsOf(game)">
      <b v-if="game.round?.phase.name === 'countdown'" class="countdown" aria-hidden="true">
        {{ game.round.phase.count }}
      </b>
    </Board>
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

.countdown {
  position: absolute;
  inset: 0;
  align-content: center;
  font-size: 6rem;
  text-align: center;
  opacity: 0.45;
}

@media (orientation: portrait) {
  .room {
    align-content: start;
  }
}
</style>
