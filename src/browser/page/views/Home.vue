<script setup lang="ts">
import { injectGame } from './context.ts'
import Logo from './Logo.vue'
import Menu from './Menu.vue'
import Preview from './Preview.vue'

const { menu } = injectGame()
</script>

<template>
  <main class="home">
    <Logo />
    <Menu class="menu" />
    <figure>
      <Preview :setup="menu.preview" />
      <figcaption aria-live="polite">
        <bdi>{{ menu.blurb }}</bdi>
        <p v-if="menu.problem" class="bad">{{ menu.problem }}</p>
        <p v-if="menu.mazeFolder"><small>Add mazes in <bdi>{{ menu.mazeFolder }}</bdi></small></p>
        <p v-for="problem in menu.mazeProblems" :key="problem" class="bad"><small>{{ problem }}</small></p>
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
  overflow-wrap: anywhere;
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
