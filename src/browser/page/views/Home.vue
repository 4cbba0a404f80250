<script setup lang="ts">
import { computed } from 'vue'
import type { Scene } from '../../../app/model.ts'
import { SnakeGame } from '../../../engine/game.ts'
import Board from './Board.vue'
import { injectGame } from './context.ts'
import Logo from './Logo.vue'
import Menu from './Menu.vue'

const { menu } = injectGame()

const scene = computed<Scene>(() => ({ engine: new SnakeGame(menu.preview.options), ghost: null, intervalMs: null }))
</script>

<template>
  <main class="home">
    <Logo />
    <Menu class="menu" />
    <figure>
      <Board :scene="scene" />
      <figcaption aria-live="polite">
        {{ menu.blurb }}
        <p v-if="menu.problem" class="bad">{{ menu.problem }}</p>
      </figcaption>
    </figure>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template: 'logo logo' max-content 'menu preview' auto / 29rem minmax(0, 33rem);
  place-content: safe center;
  gap: 2rem;
  padding: 0.5rem;
  overflow: auto;
}

.logo {
  grid-area: logo;
  justify-self: center;
  width: min(25rem, 52vh);
}

.menu {
  grid-area: menu;
}

figure {
  grid-area: preview;
  display: grid;
  grid-template-rows: 1fr auto;
  gap: 0.3rem;
  text-align: center;
  color: var(--dim);
}

@media (width < 42rem) {
  .home {
    grid-template: 'logo' max-content 'preview' minmax(6rem, 18rem) 'menu' auto / minmax(0, 29rem);
    gap: 0.6rem;
  }

  .logo {
    width: min(18rem, 22vh);
  }
}

@media (height < 32rem) {
  .home {
    row-gap: 0;
  }

  .logo {
    display: none;
  }
}
</style>
