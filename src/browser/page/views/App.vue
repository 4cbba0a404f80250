<script setup lang="ts">
import { provide, type Ref } from 'vue'
import type { Game } from '../../../../composables/useGame.ts'
import { CONTEXT } from './context.ts'
import Exit from './Exit.vue'
import Footer from './Footer.vue'
import Header from './Header.vue'
import Home from './Home.vue'
import Records from './Records.vue'
import Stage from './Stage.vue'

// One component shows every board, so that its animation runs on from play into Game over.
const SCREENS = { home: Home, records: Records, playing: Stage, over: Stage, replay: Stage }

const props = defineProps<{ game: Game, isGone: Readonly<Ref<boolean>> }>()

const { screen } = props.game
provide(CONTEXT, { game: props.game, isGone: props.isGone })
</script>

<template>
  <Exit v-if="screen === 'exit'" />
  <div v-else class="app">
    <p v-if="isGone.value" class="gone" role="alert">
      The temir-sg command has ended, so the game cannot be saved from here on.
    </p>
    <Header />
    <component :is="SCREENS[screen]" class="screen" />
    <Footer />
  </div>
</template>

<style scoped>
.app {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.4rem clamp(0.3rem, 1.5vw, 1.5rem);
}

.screen {
  flex: 1;
  min-height: 0;
}

.gone {
  padding: 0.4rem 1rem;
  border-radius: 0.6rem;
  font-weight: 700;
  text-align: center;
  color: var(--page);
  background: var(--bad);
}
</style>
