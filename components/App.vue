<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed, provide, type Ref } from 'vue'
import type { Game as GameState } from '../composables/useGame.ts'
import type { WindowSize } from '../src/terminal/size.ts'
import type { ThemeName } from '../src/terminal/theme-names.ts'
import { CONTEXT } from './context.ts'
import Exit from './Exit.vue'
import Footer from './Footer.vue'
import Game from './Game.vue'
import GameOver from './GameOver.vue'
import Header from './Header.vue'
import Home from './Home.vue'
import Records from './Records.vue'
import { THEMES } from './themes.ts'
import TooSmall from './TooSmall.vue'

const SCREENS = { home: Home, records: Records, playing: Game, replay: Game, over: GameOver }

const props = defineProps<{ game: GameState, size: Ref<WindowSize> }>()

const { screen, isCramped, menu } = props.game
const window = props.size
provide(CONTEXT, { game: props.game, size: window, theme: computed(() => THEMES[menu.theme.value as ThemeName]) })
</script>

<template>
  <TBox>
    <Exit v-if="screen === 'exit'" />
    <TooSmall v-else-if="isCramped" />
    <TBox v-else :width="window.columns" :height="window.rows" flex-direction="column" align-items="center" justify-content="center">
      <Header />
      <!-- Temir puts every new node last, so whatever swaps needs a box of its own. -->
      <TBox>
        <component :is="SCREENS[screen]" />
      </TBox>
      <Footer />
    </TBox>
  </TBox>
</template>
