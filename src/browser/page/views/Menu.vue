<!-- Home's choices and entries. The game's own cursor marks the row that the arrows and Enter act on. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { Setting } from '../../../../composables/useMenu.ts'
import { useContext } from './context.ts'

/** A longer list shows only the value chosen, between two arrows. */
const MAX_SHOWN_VALUES = 5

const { game } = useContext()
const { settings, entries, cursor, entryAtCursor, moveCursor, cycle, choose } = game.menu
const menu = useTemplateRef<HTMLElement>('menu')

function pick(row: number, { name }: Setting, value: string): void {
  moveCursor(row - cursor.value)
  choose(name, value)
}

function step(row: number, by: number): void {
  moveCursor(row - cursor.value)
  cycle(by)
}

watch(cursor, () => menu.value!.querySelector('.current')?.scrollIntoView({ block: 'nearest' }), { flush: 'post' })
</script>

<template>
  <nav ref="menu" class="card">
    <div class="settings">
      <div v-for="(setting, row) in settings" :key="setting.name" class="row" :class="{ current: row === cursor }" role="group" :aria-label="setting.label">
        <span class="dim">{{ setting.label }}</span>
        <div v-if="setting.values.length <= MAX_SHOWN_VALUES" class="values">
          <button v-for="value in setting.values" :key="value" :class="{ chosen: value === setting.value }" :aria-pressed="value === setting.value" @click="pick(row, setting, value)">
            {{ value }}
          </button>
        </div>
        <div v-else class="values">
          <button aria-label="Previous" @click="step(row, -1)">←</button>
          <output class="chosen">{{ setting.value }}</output>
          <button aria-label="Next" @click="step(row, 1)">→</button>
        </div>
      </div>
    </div>
    <button class="primary" @click="game.start">Play</button>
    <button v-for="entry in entries" :key="entry.name" class="row entry" :class="{ current: entry === entryAtCursor }" @click="game.enter(entry.name)">
      {{ entry.label }} <kbd aria-hidden="true">{{ entry.key }}</kbd>
    </button>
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
  min-height: calc(3 * 3.1rem);
}

.row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 3.1rem;
  padding: 0 0.4rem 0 0.7rem;
  border-radius: 0.8rem;
}

.current {
  box-shadow: inset 0 0 0 2px var(--accent);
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
  padding: 0.35rem 0.1rem;
  border-radius: 0.45rem;
  text-align: center;
  text-transform: capitalize;
}

.values > .chosen {
  font-weight: 700;
  color: var(--card);
  background: var(--text);
}

.values > output {
  flex: 3;
}

.primary {
  margin-block: 0.7rem;
  padding: 0.7rem;
  border-radius: 0.8rem;
  font-size: 1.25rem;
}

.entry {
  height: 2.5rem;
  padding-right: 0.7rem;
}
</style>
