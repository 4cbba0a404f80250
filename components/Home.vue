<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { clip } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import MazeNotes from './MazeNotes.vue'
import MazePreview from './MazePreview.vue'
import Menu from './Menu.vue'
import { HEADER_AND_FOOTER, lackOfRoom } from './room.ts'
import Title from './Title.vue'
import { mazeProblemLines } from './wording.ts'

// Largest first. Each keeps its size whatever the menu holds, so that nothing jumps.
const LAYOUTS = [
  { width: 62, height: 22, menuRows: 12, isRoomy: true, border: 1 },
  { width: 62, height: 20, menuRows: 10, isRoomy: true, border: 1 },
  { width: 44, height: 13, menuRows: 8, isRoomy: false, border: 1 },
  { width: 44, height: 12, menuRows: 7, isRoomy: false, border: 1 },
  { width: 40, height: 10, menuRows: 7, isRoomy: false, border: 0 },
]
const PREVIEWS = { large: { maxColumns: 28, maxRows: 9 }, small: { maxColumns: 14, maxRows: 5 } }

const { game: { menu }, theme, size, smallestScale } = useContext()

const layout = computed(() => {
  const { columns, rows } = size.value
  return LAYOUTS.find(({ width, height }) => width <= columns && height + HEADER_AND_FOOTER <= rows)!
})
const innerWidth = computed(() => layout.value.width - 2 * layout.value.border)
const board = computed(() => menu.preview.options)
const previewSize = computed(() => PREVIEWS[layout.value.isRoomy ? 'large' : 'small'])
const gap = computed(() => layout.value.isRoomy ? 2 : 0)
const menuWidth = computed(() => innerWidth.value - (board.value.walls ? previewSize.value.maxColumns + gap.value : 0))
const isChoosingMaze = computed(() => menu.mazeFolder && /^(maze|board)$/.test(menu.settings[menu.cursor]?.name))
const warning = computed(() => {
  // While a maze is being chosen, bad files are named above if there is room, and its title comes first.
  const isLineTaken = isChoosingMaze.value && (layout.value.isRoomy || menu.preview.caption)
  const [badFiles] = isLineTaken ? [] : mazeProblemLines(menu.mazeProblems, innerWidth.value, 1)
  return lackOfRoom(size.value, board.value, smallestScale) ?? menu.problem ?? badFiles
})
</script>

<template>
  <Box
    :width="layout.width" :height="layout.height" :padding-top="layout.isRoomy ? 1 : 0"
    :border-style="layout.border && theme.frame" border-color="green"
    flex-direction="column" align-items="center" justify-content="space-between"
  >
    <MazeNotes
      v-if="isChoosingMaze" :width="innerWidth" :height="layout.isRoomy ? 5 : 2" :shows-problems="layout.isRoomy"
    />
    <Title v-else :is-large="layout.isRoomy" />
    <Box :height="layout.menuRows" :margin-top="layout.isRoomy ? 1 : 0" align-items="center">
      <Menu :max-width="menuWidth" :max-rows="layout.menuRows" :is-roomy="layout.isRoomy" />
      <Box v-if="board.walls" :margin-left="gap"><MazePreview :setup="menu.preview" v-bind="previewSize" /></Box>
    </Box>
    <Text v-if="warning" color="yellow">{{ clip(warning, innerWidth) }}</Text>
    <Text v-else dim>{{ clip(menu.blurb, innerWidth) }}</Text>
  </Box>
</template>
