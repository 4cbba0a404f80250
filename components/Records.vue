<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { columnsOf, GAP } from './table.ts'

const LONGEST_PAGE = 18
/** The header, the footer, the titles and two blank lines. */
const OTHER_ROWS = 5
const INDENT = 2

const { game, theme, size } = useContext()

const page = computed(() => {
  const { games, cursor } = game.records!
  const length = Math.min(LONGEST_PAGE, size.value.rows - OTHER_ROWS, games.length)
  const first = cursor - cursor % length
  const listed = games.slice(first, first + length)
  const columns = columnsOf(listed, size.value.columns - INDENT)
  return { length, columns, rows: listed.map((_, row) => first + row === cursor) }
})
</script>

<template>
  <Box :margin-y="1">
    <Box v-if="page.length === 0" flex-direction="column" align-items="center">
      <Text v-for="line in fold(game.records!.notice, size.columns, 4)" :key="line">{{ line }}</Text>
    </Box>
    <Box v-else :min-height="1 + page.length" flex-direction="column">
      <Text dim>
        <Text :width="INDENT" />
        <Text :separator="GAP">
          <Text v-for="{ title, width, align } in page.columns" :key="title" :width :align>{{ title }}</Text>
        </Text>
      </Text>
      <Text v-for="(isChosen, row) in page.rows" :key="row" :color="isChosen ? 'green' : undefined" :bold="isChosen">
        <Text :width="INDENT">{{ isChosen ? theme.pointer : '' }}</Text>
        <Text :separator="GAP">
          <Text v-for="({ cells, width, align }, x) in page.columns" :key="x" :width :align>{{ cells[row] }}</Text>
        </Text>
      </Text>
    </Box>
  </Box>
</template>
