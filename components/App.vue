<script setup lang="ts">
import type { GameModel } from '../src/app/model.ts'
import { Box } from '../src/terminal/index.ts'
import Campaign from './Campaign.vue'
import { provideContext } from './context.ts'
import Exit from './Exit.vue'
import { isFirstFrame } from './first-frame.ts'
import Footer from './Footer.vue'
import Game from './Game.vue'
import GameOver from './GameOver.vue'
import Header from './Header.vue'
import Help from './Help.vue'
import Home from './Home.vue'
import Import from './Import.vue'
import Lobby from './Lobby.vue'
import Records from './Records.vue'
import type { Scale } from '../src/terminal-layout/room.ts'
import TooSmall from './TooSmall.vue'

const SCREENS = {
  home: Home, campaign: Campaign, records: Records, playing: Game, replay: Game, over: GameOver, help: Help,
  import: Import, lobby: Lobby,
}

const props = defineProps<{ game: GameModel, smallestScale: Scale }>()
const { size } = provideContext(props.game, props.smallestScale)
setImmediate(() => { isFirstFrame.value = false })
</script>

<template>
  <Box flex-direction="column">
    <Exit v-if="game.screen.name === 'exit'" />
    <TooSmall v-else-if="game.frontEnd.isCramped" />
    <Box v-else :height="size.rows" flex-direction="column" align-items="center" justify-content="center">
      <Header />
      <component :is="SCREENS[game.screen.name]" />
      <Footer />
    </Box>
  </Box>
</template>
