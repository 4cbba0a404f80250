<!-- The stored games. Only the rows in view exist, so ten thousand scroll as lightly as ten. -->
<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { COLUMNS } from '../../../app/columns.ts'
import { useContext } from './context.ts'
import { useSize } from './display.ts'

/** In rem. */
const ROW_HEIGHT = 2.25
const COLUMN_WIDTH = 6.2

const { game, isGone } = useContext()
const { games, cursor, choose } = game.records

const scroller = useTemplateRef<HTMLElement>('scroller')
const size = useSize(scroller)
const scrolled = shallowRef(0)

const layout = computed(() => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const ranks = COLUMNS.map(({ rank }) => rank).sort((a, b) => b - a).slice(0, Math.floor(size.value.width / (COLUMN_WIDTH * rem)))
  return { rowHeight: Math.round(ROW_HEIGHT * rem), columns: COLUMNS.filter(({ rank }) => ranks.includes(rank)) }
})

const rows = computed(() => {
  const first = Math.max(0, Math.floor(scrolled.value / layout.value.rowHeight))
  const count = Math.ceil(size.value.height / layout.value.rowHeight) + 1
  return (games.value ?? []).slice(first, first + count).map((summary, offset) => ({ summary, index: first + offset }))
})

const notice = computed(() => {
  if (games.value === null)
    return 'Reading the records...'
  return isGone.value ? 'The records cannot be read without the command.' : 'No games yet. Go and play one!'
})

// The titles stay put over the first row's worth of the view.
watch(cursor, (index) => {
  const { rowHeight } = layout.value
  const element = scroller.value!
  element.scrollTop = Math.min(index * rowHeight, Math.max(element.scrollTop, (index + 2) * rowHeight - size.value.height))
  scrolled.value = element.scrollTop
})
</script>

<template>
  <main class="records">
    <div ref="scroller" class="card" @scroll="scrolled = scroller!.scrollTop">
      <div v-if="games?.length" class="table" role="grid" aria-label="Records" :aria-rowcount="games.length + 1" :style="{ '--row': `${layout.rowHeight}px`, '--rows': games.length + 1 }">
        <div class="row titles dim" role="row" aria-rowindex="1">
          <span v-for="{ title, isNumber } in layout.columns" :key="title" :class="[title, { number: isNumber }]" role="columnheader">{{ title }}</span>
        </div>
        <div
          v-for="{ summary, index } in rows"
          :key="index"
          class="row game"
          role="row"
          :aria-rowindex="index + 2"
          :aria-selected="index === cursor"
          :style="{ '--index': index + 1 }"
          @click="choose(index)"
          @dblclick="game.replayChosen"
        >
          <span v-for="{ title, isNumber, text } in layout.columns" :key="title" :class="[title, { number: isNumber }]" role="gridcell">{{ text(summary) }}</span>
        </div>
      </div>
      <p v-else class="message dim">{{ notice }}</p>
    </div>
  </main>
</template>

<style scoped>
.records {
  width: min(100%, 64rem);
  margin-inline: auto;
  padding-block: 0.3rem;
}

.card {
  height: 100%;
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

.game:hover {
  background: var(--well);
}

.game[aria-selected='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

.row > .Date,
.row > .Board {
  flex: 1.5;
}

.game > .Score {
  font-weight: 700;
}
</style>
