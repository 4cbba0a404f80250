<!-- The stored games. Only the rows in view exist, so ten thousand scroll as lightly as ten. -->
<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { type Column, COLUMNS } from '../../../app/columns.ts'
import { injectGame } from './context.ts'

/** In rem. */
const ROW_HEIGHT = 2.25
const COLUMN_WIDTH = 6.2
const RANKS = COLUMNS.map(({ rank }) => rank).sort((a, b) => b - a)

const game = injectGame()
const records = game.records!

const scroller = useTemplateRef<HTMLElement>('card')
const { width, height } = useElementSize(scroller)
const scrolled = shallowRef(0)

const layout = computed(() => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const ranks = RANKS.slice(0, Math.floor(width.value / (COLUMN_WIDTH * rem)))
  return { rowHeight: Math.round(ROW_HEIGHT * rem), columns: COLUMNS.filter(({ rank }) => ranks.includes(rank)) }
})

const rows = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / layout.value.rowHeight))
  const count = Math.ceil(height.value / layout.value.rowHeight) + 1
  return records.games.slice(first, first + count).map((summary, offset) => ({ summary, index: first + offset }))
})

const classOf = ({ title, isNumber }: Column) => [title, { number: isNumber }]

// Keeps the chosen row in view, from the first measure on. The titles cover the first row's worth.
watch([() => records.cursor, height], ([index]) => {
  const { rowHeight } = layout.value
  const lowest = (index + 2) * rowHeight - height.value
  scroller.value!.scrollTop = Math.min(index * rowHeight, Math.max(scroller.value!.scrollTop, lowest))
  scrolled.value = scroller.value!.scrollTop
}, { flush: 'post' })
</script>

<template>
  <main ref="card" class="card" @scroll="scrolled = scroller!.scrollTop">
    <div
      v-if="records.chosen"
      class="table"
      role="grid"
      aria-label="Records"
      :aria-rowcount="records.games.length + 1"
      :style="{ '--row': `${layout.rowHeight}px`, '--rows': records.games.length + 1 }"
    >
      <div class="row titles dim" role="row" aria-rowindex="1">
        <span v-for="column in layout.columns" :key="column.title" :class="classOf(column)" role="columnheader">
          {{ column.title }}
        </span>
      </div>
      <div
        v-for="{ summary, index } in rows"
        :key="index"
        class="row game"
        role="row"
        :aria-rowindex="index + 2"
        :aria-selected="index === records.cursor"
        :style="{ '--index': index + 1 }"
        @click="records.choose(index)"
        @dblclick="game.replayChosen"
      >
        <span v-for="column in layout.columns" :key="column.title" :class="classOf(column)" role="gridcell">
          {{ column.text(summary) }}
        </span>
      </div>
    </div>
    <p v-else class="message dim">{{ records.notice }}</p>
  </main>
</template>

<style scoped>
.card {
  width: min(100%, 64rem);
  margin: 0.3rem auto;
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

.game {
  position: absolute;
  top: calc(var(--index) * var(--row));
  cursor: pointer;
}

.game[aria-selected='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

.row > :is(.Date, .Board) {
  flex: 1.5;
}

.game > .Score {
  font-weight: 700;
}
</style>
