<script setup lang="ts">
import type { Game } from '../src/app/model.ts'
import { Box } from '../src/terminal/index.ts'
import Board from './Board.vue'
import { provideContext } from './context.ts'
import Exit from './Exit.vue'
import Footer from './Footer.vue'
import GameOver from './GameOver.vue'
import Header from './Header.vue'
import Help from './Help.vue'
import Home from './Home.vue'
import Records from './Records.vue'
import type { Scale } from './room.ts'
import TooSmall from './TooSmall.vue'

const SCREENS = { home: Home, records: Records, playing: Board, replay: Board, over: GameOver, help: Help }

const props = defineProps<{ game: Game, smallestScale: Scale }>()
const { size } = provideContext(props.game, props.smallestScale)
</script>

<template>
  <Box flex-direction="column">
    <Exit v-if="game.screen.name === 'exit'" />
    <TooSmall v-else-if="game.isCramped" />
    <Box v-else :height="size.rows" flex-direction="column" align-items="center" justify-content="center">
      <Header />
      <component :is="SCREENS[game.screen.name]" />
      <Footer />
    </Box>
  </Box>
</template>
