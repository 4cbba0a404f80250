<!-- The stored games, in tables. Only the rows in view exist, so ten thousand scroll as lightly as ten. -->
<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { type Column, TABS } from '../../../app/tables.ts'
import { injectGame } from './context.ts'
import ShareLine from './ShareLine.vue'

/** In rem. */
const ROW_HEIGHT = 2.25
const COLUMN_WIDTH = 6.2

const game = injectGame()
const records = game.records!

const scroller = useTemplateRef<HTMLElement>('card')
const { width, height } = useElementSize(scroller)
const scrolled = shallowRef(0)

const layout = computed(() => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const all = records.table.columns
  const kept = all.toSorted((a, b) => b.rank - a.rank).slice(0, Math.floor(width.value / (COLUMN_WIDTH * rem)))
  const columns = all.map((column, x) => ({ ...column, x })).filter(({ x }) => kept.includes(all[x]))
  return { rowHeight: Math.round(ROW_HEIGHT * rem), columns }
})

const rows = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / layout.value.rowHeight))
  const count = Math.ceil(height.value / layout.value.rowHeight) + 1
  const inView = records.table.rows.slice(first, first + count)
  return inView.map((row, offset) => ({ ...row, texts: row.cells(), index: first + offset }))
})

const classOf = ({ title, isNumber }: Column) => [title, { number: isNumber }]

// Keeps the chosen row in view, from the first measure on. The titles cover the first row's worth.
watch([() => records.cursor, () => records.tab, height], ([index]) => {
  const { rowHeight } = layout.value
  const top = records.table.rows[index - 1]?.heading ? index - 1 : index
  const lowest = (index + 2) * rowHeight - height.value
  scroller.value!.scrollTop = Math.min(top * rowHeight, Math.max(scroller.value!.scrollTop, lowest))
  scrolled.value = scroller.value!.scrollTop
}, { flush: 'post' })
</script>

<template>
  <main class="records">
    <nav role="tablist">
      <button
        v-for="({ name }, tab) in TABS" :key="name" role="tab" :aria-selected="tab === records.tab"
        @click="records.showTab(tab)"
      >
        {{ name }}
      </button>
    </nav>
    <div ref="card" class="card" @scroll="scrolled = scroller!.scrollTop">
      <div
        v-if="records.chosen"
        class="table"
        role="grid"
        aria-label="Records"
        :aria-rowcount="records.table.rows.length + 1"
        :style="{ '--row': `${layout.rowHeight}px`, '--rows': records.table.rows.length + 1 }"
      >
        <div class="row titles dim" role="row" aria-rowindex="1">
          <span v-for="column in layout.columns" :key="column.title" :class="classOf(column)" role="columnheader">
            {{ column.title }}
          </span>
        </div>
        <template v-for="{ heading, texts, index, game: listed } in rows" :key="index">
          <h2 v-if="heading" class="row" role="row" :aria-rowindex="index + 2" :style="{ '--index': index + 1 }">
            <span class="sentence" role="rowheader">{{ heading }}</span>
          </h2>
          <div
            v-else
            class="row game"
            :class="{ dim: !listed }"
            role="row"
            :aria-rowindex="index + 2"
            :aria-selected="index === records.cursor"
            :style="{ '--index': index + 1 }"
            @click="records.choose(index)"
            @dblclick="listed && game.replayChosen()"
          >
            <span v-for="column in layout.columns" :key="column.title" :class="classOf(column)" role="gridcell">
              {{ texts[column.x] }}
            </span>
          </div>
        </template>
      </div>
      <p v-else class="message dim">{{ records.notice }}</p>
    </div>
    <ShareLine />
  </main>
</template>

<style scoped>
.records {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.4rem;
  width: min(100%, 64rem);
  margin: 0.3rem auto;
}

nav {
  display: flex;
  justify-content: center;
}

nav button {
  flex: 0 1 6rem;
  padding-inline: 0;
}

nav [aria-selected='true'] {
  font-weight: 700;
  color: var(--card);
  background: var(--text);
}

h2 {
  font-size: 1rem;
  color: var(--accent);
}

.card {
  overflow: hidden auto;
  overflow-anchor: none;
  scrollbar-width: thin;
}

.table {
  position: relative;
  height: calc(var(--rows) * var(--row));
}

.row {
  display: flex;
  align-items: center;
  width: 100%;
  height: var(--row);
  padding-inline: 1rem 0.4rem;
}

.row > span {
  flex: 1;
  padding-right: 0.5rem;
  overflow: hidden;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.row > .number {
  padding-right: 1rem;
  text-align: right;
}

.titles {
  position: sticky;
  top: 0;
  z-index: 1;
  border-bottom: 1px solid var(--line);
  background: var(--card);
}

h2,
.game {
  position: absolute;
  top: calc(var(--index) * var(--row));
}

.game {
  cursor: pointer;
}

.game[aria-selected='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

.row > :is(.ID, .Date, .Mode, .Daily, .Board, .Maze, .Stage, .Rival) {
  flex: 1.5;
}

.game > .Score {
  font-weight: 700;
}
</style>
