<!-- Four components swap on the status of `game`, which `useGame` returns. -->
<script setup lang="ts">
import type { GameModel } from '../src/app/model.ts'
import { Box } from '../src/terminal/index.ts'
import type { Scale } from '../src/terminal-layout/room.ts'
import { provideContext } from './context.ts'
import Exit from './Exit.vue'
import Frame from './Frame.vue'
import Game from './Game.vue'
import GameOver from './GameOver.vue'
import Home from './Home.vue'

const { game, smallestScale } = defineProps<{ game: GameModel, smallestScale: Scale }>()
provideContext(game, smallestScale)
</script>

<template>
  <Box flex-direction="column">
    <Exit v-if="game.status === 'exit'" />
    <Frame v-else>
      <Home v-if="game.status === 'home'" />
      <Game v-else-if="game.status === 'playing'" />
      <GameOver v-else-if="game.status === 'over'" />
    </Frame>
  </Box>
</template>
