<script setup lang="ts">
import { provide } from 'vue'
import type { GameModel } from '../../app/model.ts'
import Campaign from './home/Campaign.vue'
import { GAME } from './context.ts'
import Exit from './result/Exit.vue'
import Footer from './layout/Footer.vue'
import Game from './game/Game.vue'
import Header from './layout/Header.vue'
import Help from './Help.vue'
import Home from './home/Home.vue'
import Lobby from './Lobby.vue'
import Importing from './records/Importing.vue'
import Records from './records/Records.vue'
import SaveAlert from './layout/SaveAlert.vue'

// Play, Game over and replay share one component, so that the board's animation continues between them.
const SCREENS = {
  home: Home, campaign: Campaign, records: Records, playing: Game, over: Game, replay: Game, help: Help, exit: Exit,
  import: Importing, lobby: Lobby,
}

/** `warning` says why games are not being kept, if the store itself is out of reach. */
const { game, warning } = defineProps<{ game: GameModel, warning: string | null }>()
provide(GAME, game)
</script>

<template>
  <div class="app">
    <SaveAlert :warning="warning" />
    <Header v-if="game.status !== 'exit' && game.screen.name !== 'home'" />
    <component :is="SCREENS[game.screen.name]" class="screen" />
    <Footer v-if="game.status !== 'exit'" />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: clamp(0.1rem, 1vmin - 3px, 0.4rem) clamp(0.3rem, 1.5vw, 1.5rem);
}

.app > :not(.screen) {
  flex: none;
}

.screen {
  flex: 1;
  min-height: 0;
}
</style>
