<!-- The stored games, in tables. Only the rows in view exist, so ten thousand games scroll as quickly as ten. -->
<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { press } from '../../../app/controls/index.ts'
import { captionOf } from '../../../app/records/log.ts'
import { sliceOf } from '../../../app/records/table.ts'
import { LOG_TAB, TABS } from '../../../app/records/tabs.ts'
import { needsScoreboard } from '../../../app/round/scoreboard.ts'
import { injectGame } from '../context.ts'
import Name from '../Name.vue'
import ShareLine from '../result/ShareLine.vue'

/** In rem. */
const ROW_HEIGHT = 2.25
const COLUMN_WIDTH = 6.2
/** With this many columns, the Log has its date and its board. */
const MIN_FULL_COLUMNS = 6

const game = injectGame()
const records = game.records!

const scroller = useTemplateRef<HTMLElement>('card')
const { width, height } = useElementSize(scroller)
const scrolled = shallowRef(0)

/** Some score is a list of names, so that column takes the room of three. */
const hasNames = computed(() => {
  return records.tab === LOG_TAB && records.table.rows.some(({ game }) => game?.match && needsScoreboard(game.match))
})

const layout = computed(() => {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize)
  const all = records.table.columns
  // A wide column takes the room of two.
  const room = Math.floor(width.value / (COLUMN_WIDTH * rem)) - all.filter(({ isWide }) => isWide).length
  const kept = all.toSorted((a, b) => b.rank - a.rank).slice(0, Math.max(3, room - (hasNames.value ? 2 : 0)))
  return { rowHeight: Math.round(ROW_HEIGHT * rem), shown: [...all.keys()].filter(x => kept.includes(all[x])) }
})

const view = computed(() => {
  const { rowHeight, shown } = layout.value
  const first = Math.max(0, Math.floor(scrolled.value / rowHeight))
  const { columns, rows } = sliceOf(records.table, first, Math.ceil(height.value / rowHeight) + 1)
  const cells = rows.map(row => row.cells())
  return {
    columns: shown.map(x => ({ ...columns[x], x, texts: cells.map(texts => texts[x]) })),
    rows: rows.map((row, offset) => ({ ...row, texts: cells[offset], index: first + offset })),
  }
})

/** On a phone the table has no room for the date or the board, so the selected row's are given below it. */
const isNarrow = computed(() => layout.value.shown.length < Math.min(MIN_FULL_COLUMNS, records.table.columns.length))

/** A row that has no game, and only opens a group, does so at the first tap. */
function select(index: number): void {
  records.choose(index)
  if (records.chosen?.group && !records.chosen.game)
    records.toggleGroup(records.chosen.group.id)
}

/** A column keeps its width when its title changes with the section. */
function classOf({ x }: { x: number }) {
  const { title, isNumber, isWide } = records.table.columns[x]
  return [title, { number: isNumber, wide: isWide, names: title === 'Score' && hasNames.value }]
}

// Keeps the chosen row in view. The titles stay at the top, where they cover one row.
watch([() => records.cursor, () => records.tab, height], ([index]) => {
  // The height is 0 until it has been measured.
  if (height.value === 0)
    return
  const { rowHeight } = layout.value
  const top = records.table.rows[index - 1]?.isTitles ? index - 1 : index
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
        <div class="row titles top" role="row" aria-rowindex="1">
          <span
            v-for="column in view.columns" :key="column.x" :class="classOf(column)" role="columnheader"
            v-text="column.title"
          />
        </div>
        <div
          v-for="{ isTitles, texts, index, game: listed, group } in view.rows"
          :key="index"
          class="row"
          :class="isTitles ? 'titles' : ['game', { dim: !listed && !group }]"
          role="row"
          :aria-rowindex="index + 2"
          :aria-selected="isTitles ? undefined : index === records.cursor"
          :aria-expanded="group?.isOpen"
          :style="{ '--index': index + 1 }"
          @click="isTitles || select(index)"
          @dblclick="isTitles || press(game, 'enter')"
        >
          <span
            v-for="column in view.columns" :key="column.x" :class="classOf(column)"
            :role="isTitles ? 'columnheader' : 'gridcell'"
          ><Name :name="texts[column.x] ?? ''" :among="column.texts" /></span>
        </div>
      </div>
      <p v-else class="message dim">{{ records.notice }}</p>
    </div>
    <p v-if="isNarrow" class="caption dim">{{ records.chosen?.game && captionOf(records.chosen.game) }}</p>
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

.card {
  overflow: hidden auto;
  overflow-anchor: none;
  scrollbar-width: thin;
}

.caption {
  height: 1lh;
  overflow: hidden;
  font-size: var(--small);
  text-align: center;
  white-space: nowrap;
  text-overflow: ellipsis;
}

.table {
  position: relative;
  height: calc(var(--rows) * var(--row));
}

.row {
  position: absolute;
  top: calc(var(--index) * var(--row));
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
  white-space: pre;
  text-overflow: ellipsis;
}

.row > .number {
  padding-right: 1rem;
  text-align: right;
}

.titles {
  border-bottom: 1px solid var(--line);
  font-weight: 700;
  color: var(--accent);
}

.top {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--card);
}

.game {
  cursor: pointer;
}

.game[aria-selected='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

.row > :is(.ID, .Date, .Day, .Board) {
  flex: 1.5;
  min-width: 6.6rem;
}

.row > :is(.wide, .Mode) {
  flex: 2;
}

.row > .names {
  flex: 3;
}

.game > .Score {
  font-weight: 700;
}
</style>
