<script setup lang="ts">
import { shallowRef } from 'vue'
import { versusRules } from '../../../app/help/pages.ts'
import { PASTE_HINT } from '../../../app/home/entries.ts'
import { injectGame } from '../context.ts'
import Import from './Import.vue'
import Logo from './Logo.vue'
import Menu from './Menu.vue'
import Preview from './Preview.vue'

const game = injectGame()
const { menu } = game
const typed = shallowRef('')
</script>

<template>
  <main class="home" :class="{ page: menu.page }">
    <Logo />
    <Menu class="menu" />
    <figure>
      <Preview :setup="menu.preview" />
      <figcaption class="dim" aria-live="polite"><bdi>{{ menu.blurb }}</bdi></figcaption>
    </figure>
    <div class="notes dim">
      <p v-if="versusRules(menu)" class="rules">{{ versusRules(menu) }}</p>
      <div v-if="!menu.page" class="incoming">
        <!-- A paste works anywhere on Home, but a phone offers Paste only in a text field. -->
        <input
          v-model="typed" class="field" inputmode="none" spellcheck="false"
          :placeholder="PASTE_HINT" :aria-label="PASTE_HINT"
          @paste.prevent @keydown.enter="game.sharing.openCode(typed)"
        >
        <Import />
      </div>
      <p v-else-if="menu.mazeFolder"><small>Add mazes in <bdi>{{ menu.mazeFolder }}</bdi></small></p>
      <p v-for="{ message } in menu.mazeProblems" :key="message" class="bad"><small>{{ message }}</small></p>
    </div>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template:
    'logo logo' max-content
    'menu preview' minmax(min-content, 23rem)
    'menu notes' 1fr
    / minmax(0, 27rem) minmax(0, 33rem);
  justify-content: center;
  gap: 0.8rem 2rem;
  padding: max(0.5rem, 50vh - 22rem) 0.5rem 0.5rem;
  overflow: auto;
}

.logo {
  grid-area: logo;
  justify-self: center;
  width: min(25rem, 38vh);
  margin-bottom: 0.6rem;
}

.menu {
  grid-area: menu;
  align-self: start;
}

figure {
  grid-area: preview;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.3rem;
  min-height: 8rem;
}

figure,
.notes {
  overflow-wrap: anywhere;
  text-align: center;
}

.notes {
  grid-area: notes;
}

.incoming {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.4rem;
}

input {
  flex: 1 1 16rem;
  min-width: 0;
  max-width: 22rem;
  border-style: dashed;
}

input::placeholder {
  font-size: var(--small);
}

/* Upright: the preview is above Play, and takes the height that is left. */
@media (width < 42rem) and (orientation: portrait) {
  .home {
    grid-template:
      'logo' max-content
      'preview' minmax(min-content, 16rem)
      'menu' max-content
      'notes' max-content
      / minmax(0, 29rem);
    gap: 0.5rem;
    padding: 0.5rem 0.2rem 0;
  }

  .logo {
    width: min(18rem, 20vh);
    margin: 0;
  }

  /* The menu shows the rules itself. */
  .rules {
    display: none;
  }
}

/* A phone's page of settings needs the logo's room. */
@media (width < 42rem) and (height < 54rem), (height < 32rem) {
  .page .logo {
    display: none;
  }
}

/* The smallest phones need the preview's too. */
@media (height < 40rem) and (orientation: portrait) {
  .page figure { display: none; }
}

/* Sideways: the menu takes two columns and the whole height, and the logo moves above the preview. */
@media (height < 32rem) and (orientation: landscape) {
  .home {
    grid-template:
      'menu logo' max-content
      'menu preview' minmax(min-content, 1fr)
      'menu notes' max-content
      / minmax(0, 2fr) minmax(0, 1fr);
    gap: 0.3rem 1rem;
    padding: 0.2rem;
  }

  .logo {
    width: 9rem;
    margin: 0;
  }

  figure {
    min-height: 5rem;
  }

  .menu {
    align-self: stretch;
    contain: size;
    overflow: auto;
  }

  figure,
  .notes,
  input {
    font-size: var(--small);
  }
}
</style>
