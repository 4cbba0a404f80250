<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { helpOf } from '../../app/controls/index.ts'
import type { HelpScreen } from '../../app/screen.ts'
import { MEDAL_EMOJI } from '../../modes/index.ts'
import { hasTouch } from '../tab/device.ts'
import Sample from './board/Sample.vue'
import { injectGame } from './context.ts'

const game = injectGame()
const screen = computed(() => game.screen as HelpScreen)
const sections = computed(() => helpOf(game, screen.value).flat())

// With the focus, the arrow keys scroll it.
useFocus(useTemplateRef<HTMLElement>('page'), { initialValue: true })
</script>

<template>
  <main ref="page" class="help" tabindex="-1">
    <section v-if="hasTouch && !['records', 'replay'].includes(screen.back.name)" class="card">
      <h2>Steering</h2>
      <p v-if="(game.round?.steeredSeats.length ?? 0) > 1">Each of you swipes in the zone of your snake's colour.</p>
      <p v-else>Swipe anywhere, or tap the arrows.</p>
      <p>You can turn several corners without lifting your finger.</p>
    </section>
    <section v-for="{ title, lines, isProse } in sections" :key="title" class="card">
      <h2>{{ title }}</h2>
      <p v-if="isProse">{{ lines.map(({ text }) => text).join(' ') }}</p>
      <ul v-else>
        <li v-for="({ text, keys, thing, digit, medal }, index) in lines" :key="index">
          <kbd v-if="keys">{{ keys }}</kbd>
          <Sample v-if="thing" :thing="thing" :digit="digit ?? null" />
          <span v-if="medal" aria-hidden="true">{{ MEDAL_EMOJI[medal] }}</span>
          <bdi>{{ text }}</bdi>
        </li>
      </ul>
    </section>
  </main>
</template>

<style scoped>
/* It is centred by its margins, so that its top can still be reached when it scrolls. */
main.help {
  display: grid;
  flex: initial;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 1rem;
  margin-block: auto;
  padding: 1rem max(0.5rem, 50% - 35rem);
  overflow: auto;
  outline: none;
}

section {
  display: grid;
  align-content: start;
  gap: 0.6rem;
  padding: 1.2rem;
  box-shadow: none;
}

h2 {
  font-size: 1.15rem;
}

ul {
  display: grid;
  grid-template-columns: max-content 1fr;
  place-items: center start;
  gap: 0.4rem 0.8rem;
  padding: 0;
}

li {
  display: contents;
}

li > :first-child {
  grid-column: 1;
}

/* A touch screen has no keys. */
@media (pointer: coarse) {
  section:has(kbd):not(:only-child) {
    display: none;
  }
}
</style>
