<!-- Home's first page and its pages of settings: the title, the menu and a preview of the board. -->
<script setup lang="ts">
import { computed } from 'vue'
import { versusRules } from '../src/app/help/pages.ts'
import { HOST_HINT, PASTE_HINT } from '../src/app/home/entries.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { HEADER_AND_FOOTER, lackOfRoom } from '../src/terminal-layout/room.ts'
import { useContext } from './context.ts'
import Entries from './Entries.vue'
import { isFirstFrame } from './first-frame.ts'
import MazeNotes from './MazeNotes.vue'
import MazePreview from './MazePreview.vue'
import Menu from './Menu.vue'
import Title from './Title.vue'
import { mazeProblemLines } from './wording.ts'

const ENTRIES_WIDTH = 40
const SETTINGS_WIDTH = 26
const RULES_WIDTH = 64
const MENU_ROWS = 10
const LARGE_TITLE_ROWS = 5
const SMALL_TITLE_ROWS = 2

// Largest first. Each keeps its size whatever the menu holds, so that nothing jumps.
const LAYOUTS = [
  { width: 162, height: 49, border: 1, isRoomy: true, bodyRows: 37, previewColumns: 116 },
  { width: 134, height: 40, border: 1, isRoomy: true, bodyRows: 28, previewColumns: 88 },
  { width: 106, height: 32, border: 1, isRoomy: true, bodyRows: 20, previewColumns: 58 },
  { width: 76, height: 22, border: 1, isRoomy: true, bodyRows: 10, previewColumns: 30 },
  { width: 76, height: 20, border: 1, isRoomy: true, bodyRows: 10, previewColumns: 30 },
  { width: 50, height: 20, border: 1, isRoomy: true, bodyRows: 10, previewColumns: 20 },
  { width: 44, height: 13, border: 1, isRoomy: false, bodyRows: 8, previewColumns: 14 },
]
const SMALLEST_LAYOUT = { width: 40, height: 10, border: 0, isRoomy: false, bodyRows: 7, previewColumns: 14 }

const { game: { menu }, theme, size, smallestScale, colours } = useContext()

const layout = computed(() => {
  const { columns, rows } = size.value
  return LAYOUTS.find(({ width, height }) => width <= columns && height + HEADER_AND_FOOTER <= rows) ?? SMALLEST_LAYOUT
})
const innerWidth = computed(() => layout.value.width - 2 * layout.value.border)
const isTall = computed(() => layout.value.height >= 22)

/** In a narrow Home, only the settings leave room for the preview. */
const isWide = computed(() => ENTRIES_WIDTH + layout.value.previewColumns <= innerWidth.value)
const hasPreview = computed(() => isWide.value || Boolean(menu.page))
const menuWidth = computed(() => hasPreview.value && !isWide.value ? SETTINGS_WIDTH : ENTRIES_WIDTH)

const isChoosingMaze = computed(() => menu.mazeFolder && ['maze', 'board'].includes(menu.settingAtCursor?.name ?? ''))
const warning = computed(() => {
  // While a maze is being chosen, bad files are named above if there is room, and its title comes first.
  const isLineTaken = isChoosingMaze.value && (layout.value.isRoomy || menu.preview.caption)
  const [badFiles] = isLineTaken ? [] : mazeProblemLines(menu.mazeProblems, innerWidth.value, 1)
  return lackOfRoom(size.value, menu.preview.options, smallestScale) ?? menu.problem ?? badFiles
})

const rules = computed(() => {
  const text = layout.value.isRoomy && versusRules(menu)
  return text ? fold(text, Math.min(innerWidth.value - 2, RULES_WIDTH), LARGE_TITLE_ROWS) : null
})

/** With one line under the menu, the hint takes it once the cursor has left Play. */
const lastLines = computed(() => {
  if (menu.page === 'settings')
    return [' ', ' ']
  if (isTall.value)
    return [menu.blurb, menu.page === 'versus' ? HOST_HINT : menu.page ? ' ' : PASTE_HINT]
  return [menu.page || menu.cursor === 0 ? menu.blurb : PASTE_HINT]
})
/** All eight entries leave the smallest Home no last line. A warning then takes the title's place. */
const isFull = computed(() => !menu.page && menu.entries.length > layout.value.bodyRows)
</script>

<template>
  <Box
    :width="layout.width" :height="layout.height" :padding-top="isTall ? 1 : 0"
    :border-style="layout.border && theme.frame.style" :border-color="theme.frame.colour"
    flex-direction="column" align-items="center" justify-content="space-between"
  >
    <MazeNotes
      v-if="isChoosingMaze" :width="innerWidth" :height="layout.isRoomy ? LARGE_TITLE_ROWS : SMALL_TITLE_ROWS"
      :shows-problems="layout.isRoomy"
    />
    <Text v-else-if="isFull && warning" :color="colours.accent">{{ clip(warning, innerWidth) }}</Text>
    <Box v-else-if="rules" :height="LARGE_TITLE_ROWS" flex-direction="column" align-items="center">
      <Text v-for="line in rules" :key="line">{{ line }}</Text>
    </Box>
    <Title v-else :is-large="layout.isRoomy" />
    <Box :min-height="layout.bodyRows" align-items="center">
      <Box :min-height="Math.min(layout.bodyRows, MENU_ROWS)">
        <component :is="menu.page ? Menu : Entries" :width="menuWidth" :is-roomy="layout.isRoomy" />
      </Box>
      <Box v-if="hasPreview" :width="layout.previewColumns" justify-content="center">
        <MazePreview
          v-if="!isFirstFrame" :setup="menu.page === 'settings' ? null : menu.preview"
          :max-columns="layout.previewColumns" :max-rows="layout.bodyRows"
        />
      </Box>
    </Box>
    <Box v-if="!isFull" flex-direction="column" align-items="center">
      <Text v-if="warning" :color="colours.accent">{{ clip(warning, innerWidth) }}</Text>
      <Text v-else>{{ clip(lastLines[0], innerWidth) }}</Text>
      <Text v-if="isTall" dim>{{ lastLines[1] }}</Text>
    </Box>
  </Box>
</template>
