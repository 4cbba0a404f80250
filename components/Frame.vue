<!-- Puts Home, Game or GameOver between the header and the footer, unless a layer such as the help covers it. -->
<script setup lang="ts">
import { Box } from '../src/terminal/index.ts'
import { useContext } from './context.ts'
import { isFirstFrame } from './first-frame.ts'
import Footer from './Footer.vue'
import Game from './Game.vue'
import Header from './Header.vue'
import Help from './Help.vue'
import Import from './Import.vue'
import Lobby from './Lobby.vue'
import TooSmall from './TooSmall.vue'

const LAYERS = { help: Help, replay: Game, import: Import, lobby: Lobby }

const { game, size } = useContext()
setImmediate(() => { isFirstFrame.value = false })
</script>

<template>
  <Box flex-direction="column">
    <TooSmall v-if="game.frontEnd.isCramped" />
    <Box v-else :height="size.rows" flex-direction="column" align-items="center" justify-content="center">
      <Header />
      <component :is="LAYERS[game.screen.name]" v-if="'back' in game.screen" />
      <slot v-else />
      <Footer />
    </Box>
  </Box>
</template>
