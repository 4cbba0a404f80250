<!-- The rows of Home's first page. One Lines mounts faster than a Text for each row, and this is the first frame. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Entry } from '../src/app/home/entries.ts'
import { Lines } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { clip } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const LABEL_WIDTH = 9
/** This many entries leave no room for an empty line. */
const FULL_LIST = 9
/** The pointer, the key and the label, with the spaces around them. */
const INDENT = LABEL_WIDTH + 6

const { width, isRoomy } = defineProps<{ width: number, isRoomy: boolean }>()
const { game: { menu }, theme, colours } = useContext()

function lineOf(entry: Entry): string {
  const label = entry.label.padEnd(LABEL_WIDTH)
  const mode = entry.name === 'play' ? `< ${menu.modeSetting.value} > ` : ''
  const detail = clip(entry.detail, width - INDENT - mode.length)
  if (entry !== menu.entryAtCursor)
    return `   ${paint.dim(entry.key)} ${paint.bold(label)} ${mode}${paint.dim(detail)}`
  return colours.accent(`${theme.value.pointer} ${paint.inverse(` ${entry.key} ${label}`)} ${mode}`) + detail
}

const lines = computed(() => {
  const rows = menu.entries.map(lineOf)
  const summary = ' '.repeat(INDENT) + paint.dim(clip(menu.summary, width - INDENT))
  const gap = rows.length < FULL_LIST ? [''] : []
  const afterPlay = menu.entries.findIndex(({ name }) => name === 'play') + 1
  return isRoomy ? rows.toSpliced(afterPlay, 0, summary, ...gap) : rows
})
</script>

<template>
  <Lines :lines="lines" :width="width" />
</template>
