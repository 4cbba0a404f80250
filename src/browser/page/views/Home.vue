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
        <p v-for="{ message } in menu.mazeProblems" :key="message" class="bad"><small>{{ message }}</small></p>
      </figcaption>
    </figure>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template: 'logo logo' max-content 'menu preview' auto / 29rem minmax(0, 33rem);
  /* From the top, so that the modes stay under the pointer though the rows beneath them come and go. */
  place-content: start safe center;
  gap: 1rem 2rem;
  padding: max(0px, 50vh - 23rem) 0.5rem 0.5rem;
  overflow: auto;
}

.logo {
  grid-area: logo;
  justify-self: center;
  width: min(25rem, 38vh);
}

.menu {
  grid-area: menu;
  align-self: start;
}

figure {
  grid-area: preview;
  display: grid;
  grid-template-rows: minmax(0, 22rem) auto;
  align-content: start;
  gap: 0.3rem;
  overflow-wrap: anywhere;
  text-align: center;
  color: var(--dim);
}

@media (width < 42rem) {
  .home {
    grid-template: 'logo' max-content 'menu' auto 'preview' max-content / minmax(0, 29rem);
    gap: 0.6rem;
    padding-top: 0;
  }

  figure {
    grid-template-rows: 12rem auto;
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
