<!-- The keys that work now, each as a button. -->
<script setup lang="ts">
import { computed } from 'vue'
import { controlsOf, type Key, noteOf } from '../../../app/controls.ts'
import { injectGame } from './context.ts'

/** A control whose keys do different things gets a button for each. */
const SPLITS: Record<string, [cap: string, key: Key][]> = {
  'arrows': [['←', 'left'], ['↑', 'up'], ['↓', 'down'], ['→', 'right']],
  '↑↓': [['↑', 'up'], ['↓', 'down']],
  '←→': [['←', 'left'], ['→', 'right']],
  '+-': [['−', '-'], ['+', '+']],
  ',.': [[',', ','], ['.', '.']],
}

const game = injectGame()

const controls = computed(() => controlsOf(game).filter(({ label }) => label !== null))
</script>

<template>
  <footer>
    <b v-if="noteOf(game)" class="note" role="status">{{ noteOf(game) }}</b>
    <template v-for="{ name, label, keys, run } in controls" :key="name">
      <span v-if="SPLITS[name]" class="split dim">
        <button v-for="[cap, key] in SPLITS[name]" :key="key" :aria-label="`${label} ${key}`" @click="run(key)">
          <kbd>{{ cap }}</kbd>
        </button>
        {{ label }}
      </span>
      <button v-else class="dim" @click="run(keys[0])">
        <kbd>{{ name }}</kbd> {{ label }}
      </button>
    </template>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  /* There is room for the longest list, so that the board keeps its size when the keys change. */
  min-height: 2.8rem;
  white-space: nowrap;
}

@media (width < 34rem) {
  footer {
    min-height: 5rem;
  }
}

button {
  padding: 0.35rem 0.6rem;
}

.split {
  padding-inline: 0.5rem 0.6rem;
}

.split button {
  padding-inline: 0.12rem;
}

.note {
  margin-right: 0.5rem;
  padding: 0.25rem 0.9rem;
  border-radius: 1rem;
  color: #2b1d00;
  background: #f0b020;
}
</style>
