<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { paint } from '../src/terminal/paint.ts'
import { tableOf } from '../src/terminal/table.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'

const LONGEST_PAGE = 18

const { game: { records }, theme, size } = useContext()

const lines = computed(() => {
  const games = records.games.value
  if (!games?.length)
    return [games ? 'No games yet. Go and play one!' : 'Reading the records...']
  // The header, the line of keys, the titles and two blank lines take the rest.
  const pageLength = Math.min(LONGEST_PAGE, size.value.rows - 5)
  const first = records.cursor.value - records.cursor.value % pageLength
  const [titles, ...rows] = tableOf(games.slice(first, first + pageLength), size.value.columns - 2)
  const listed = rows.map((row, index) => first + index === records.cursor.value ? paint.bold.green(`${theme.value.pointer} ${row}`) : `  ${row}`)
  const blanks = games.length > pageLength ? new Array<string>(pageLength - rows.length).fill('') : []
  return [paint.dim(`  ${titles}`), ...listed, ...blanks]
})
</script>

<template>
  <TBox :margin-y="1">
    <Block :lines="lines" />
  </TBox>
</template>
