<script setup lang="ts">
import { computed } from 'vue'
import { backupControls } from '../src/app/controls/records.ts'
import { captionOf } from '../src/app/records/log.ts'
import { sliceOf } from '../src/app/records/table.ts'
import { LOG_TAB, TABS } from '../src/app/records/tabs.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { fitColumns, GAP } from '../src/terminal-layout/table.ts'
import { useContext } from './context.ts'

const LONGEST_PAGE = 22
/** The header, the tabs, the titles and the footer. */
const OTHER_ROWS = 4
const INDENT = 2
/** The footer has no room for the keys of backups. A screen this wide shows them beside the tabs. */
const WIDE = 50

const { game, theme, size, colours } = useContext()
const records = game.records!

const margin = computed(() => size.value.rows >= 20 ? 1 : 0)
/** A narrow Log has no room for the date, so its last line describes the selected game. */
const captionRows = computed(() => Number(records.tab === LOG_TAB && size.value.columns < WIDE))
const height = computed(() => Math.min(LONGEST_PAGE, size.value.rows - OTHER_ROWS - 2 * margin.value))
const pageLength = computed(() => height.value - captionRows.value)
const page = computed(() => {
  const first = records.cursor - records.cursor % pageLength.value
  const slice = sliceOf(records.table, first, pageLength.value)
  return { first, rows: slice.rows, columns: fitColumns(slice, size.value.columns - INDENT) }
})

const isChosen = (y: number) => page.value.first + y === records.cursor

function colourAt(y: number) {
  return isChosen(y) ? colours.accent : page.value.rows[y].isTitles ? colours.heading : undefined
}

/** The pointer, or on the last line an arrow to the rows that follow. */
function markAt(y: number): string {
  const hasMore = y === pageLength.value - 1 && page.value.first + y + 1 < records.table.rows.length
  return isChosen(y) ? theme.value.pointer : theme.value.plain(hasMore ? '↓' : '')
}
</script>

<template>
  <Box :min-height="2 + height + 2 * margin" flex-direction="column" align-items="center">
    <Box :margin-y="margin">
      <Text separator="   ">
        <template v-for="({ name }, tab) in TABS" :key="name">
          <Text v-if="tab === records.tab" :color="colours.accent">[{{ name }}]</Text>
          <Text v-else dim>{{ name }}</Text>
        </template>
        <Text v-for="{ name, label } in size.columns >= WIDE ? backupControls(game) : []" :key="name">
          <Text bold>{{ name }}</Text> <Text dim>{{ label }}</Text>
        </Text>
      </Text>
    </Box>
    <template v-if="page.rows.length === 0">
      <Text v-for="line in fold(records.notice, size.columns, 4)" :key="line">{{ line }}</Text>
    </template>
    <Box v-else flex-direction="column">
      <Text :color="colours.heading">
        <Text :width="INDENT" />
        <Text :separator="GAP">
          <Text v-for="{ title, width, align } in page.columns" :key="title" :width :align>{{ title }}</Text>
        </Text>
      </Text>
      <Text v-for="(row, y) in page.rows" :key="y" :color="colourAt(y)" :dim="!row.game && !colourAt(y)">
        <Text :width="INDENT">{{ markAt(y) }}</Text>
        <Text :separator="GAP">
          <Text v-for="({ cells, width, align }, x) in page.columns" :key="x" :width :align>{{ cells[y] }}</Text>
        </Text>
      </Text>
    </Box>
    <Text v-if="captionRows && records.chosen?.game" dim>{{ clip(captionOf(records.chosen.game), size.columns) }}</Text>
  </Box>
</template>
