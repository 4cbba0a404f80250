<!-- Home's choices and entries. The game's cursor marks the row that the arrows act on, and follows the focus. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { injectGame } from './context.ts'

/** A longer list shows only the value chosen, between two arrows. */
const MAX_SHOWN_VALUES = 6

const game = injectGame()
const { menu } = game
const nav = useTemplateRef<HTMLElement>('rows')

const goTo = (row: number) => menu.moveCursor(row - menu.cursor)

watch(() => menu.cursor, () => {
  nav.value!.querySelector('.current')?.scrollIntoView({ block: 'nearest' })
}, { flush: 'post' })
</script>

<template>
  <nav ref="rows" class="card">
    <div class="settings">
      <div
        v-for="({ name, label, value, values, details }, row) in menu.settings"
        :key="name"
        class="row"
        :class="{ current: row === menu.cursor }"
        role="group"
        :aria-label="label"
        @click.capture="goTo(row)"
        @focusin="goTo(row)"
      >
        <span class="dim">{{ label }}</span>
        <div v-if="values.length <= MAX_SHOWN_VALUES" class="values">
          <button v-for="one in values" :key="one" :aria-pressed="one === value" @click="menu.choose(name, one)">
            {{ one }} <small v-if="details[one]">{{ details[one] }}</small>
          </button>
        </div>
        <div v-else class="values">
          <button aria-label="Previous" @click="menu.cycle(-1)">←</button>
          <output><bdi>{{ value }}</bdi> <small v-if="details[value]">{{ details[value] }}</small></output>
          <button aria-label="Next" @click="menu.cycle(1)">→</button>
        </div>
      </div>
    </div>
    <button class="primary" @click="game.start">Play</button>
    <div class="entries">
      <button
        v-for="(entry, index) in menu.entries"
        :key="entry.name"
        class="row entry"
        :class="[entry.name, { current: entry === menu.entryAtCursor }]"
        @focus="goTo(menu.settings.length + index)"
        @click="game.enter(entry.name)"
      >
        {{ entry.label }} <kbd aria-hidden="true">{{ entry.key }}</kbd>
      </button>
    </div>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.8rem;
}

/* The daily has fewer rows, and nothing below them may move under the pointer. */
.settings {
  min-height: calc(4 * (var(--target) + 0.9rem));
}

.row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: calc(var(--target) + 0.9rem);
  padding: 0 0.4rem 0 0.7rem;
  border-radius: 0.8rem;
}

.current {
  box-shadow: inset 0 0 0 2px var(--accent);
  outline: none;
}

/* Tab has gone on to a button that is in no row. */
:root:has(:focus-visible) .current:not(:focus-within) {
  box-shadow: none;
}

.row > span {
  flex: 0 0 3.6rem;
}

.values {
  display: flex;
  flex: 1;
  padding: 0.15rem;
  border-radius: 0.6rem;
  background: var(--well);
}

.values > * {
  flex: 1;
  align-content: center;
  padding: 0 0.1rem;
  line-height: 1.15;
  border-radius: 0.45rem;
  text-align: center;
  text-transform: capitalize;
}

.values > :is([aria-pressed='true'], output) {
  font-weight: 700;
  color: var(--card);
  background: var(--text);
}

.values > output {
  flex: 3;
  overflow: hidden;
  text-transform: none;
}

@media (width < 30rem) {
  .row > span,
  .values > button {
    font-size: var(--small);
  }

  .row > span {
    flex-basis: 2.9rem;
  }
}

small {
  display: block;
  font-weight: 400;
}

.primary {
  margin-block: 0.7rem;
  padding: 0.7rem;
  border-radius: 0.8rem;
  font-size: 1.25rem;
}

.entries {
  display: grid;
  grid-template-columns: 1fr 1fr;
}

.continue,
.daily {
  grid-column: 1 / -1;
}

.entry {
  text-align: left;
  line-height: 1.1;
  height: 2.5rem;
  padding-right: 0.7rem;
}
</style>
