<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import Board from './Board.vue'
import { useContext } from './context.ts'
import GameOver from './GameOver.vue'
import Timeline from './Timeline.vue'

const { screen, scene, round, replay } = useContext().game
</script>

<template>
  <main class="stage">
    <Board :scene="scene!" :is-paused="screen === 'playing' && round!.isPaused.value" />
    <GameOver v-if="screen === 'over'" :round="round!" />
    <Timeline v-if="replay" :replay="replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
}
</style>
