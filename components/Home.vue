<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { clip } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import MazePreview from './MazePreview.vue'
import Menu from './Menu.vue'
import { describeSize, fitsIn, HEADER_AND_FOOTER, roomFor } from './room.ts'
import Title from './Title.vue'

// Largest first. Each keeps its size whatever the menu holds, so that nothing jumps.
const LAYOUTS = [
  { width: 62, height: 20, menuRows: 9, isRoomy: true, border: 1 },
  { width: 44, height: 13, menuRows: 8, isRoomy: false, border: 1 },
  { width: 44, height: 12, menuRows: 7, isRoomy: false, border: 1 },
  { width: 40, height: 10, menuRows: 7, isRoomy: false, border: 0 },
]

const { game: { menu }, theme, size, smallestScale } = useContext()

const layout = computed(() => {
  const { columns, rows } = size.value
  return LAYOUTS.find(({ width, height }) => width <= columns && height + HEADER_AND_FOOTER <= rows)!
})
const innerWidth = computed(() => layout.value.width - 2 * layout.value.border)
const board = computed(() => menu.preview.options)
const previewStep = computed(() => layout.value.isRoomy ? 1 : 2)
const previewWidth = computed(() => board.value.walls ? board.value.cols / previewStep.value : 0)
const warning = computed(() => {
  const needed = describeSize(roomFor(board.value, smallestScale))
  return fitsIn(size.value, board.value, smallestScale) ? menu.problem : `This needs a ${needed} terminal`
})
</script>

<template>
  <Box
    :width="layout.width" :height="layout.height" :padding-top="layout.isRoomy ? 1 : 0"
    :border-style="layout.border && theme.frame" border-color="green"
    flex-direction="column" align-items="center" justify-content="space-between"
  >
    <Title :is-large="layout.isRoomy" />
    <Box :height="layout.menuRows">
      <Menu :max-width="innerWidth - previewWidth" :max-rows="layout.menuRows" :is-roomy="layout.isRoomy" />
      <MazePreview v-if="board.walls" :setup="menu.preview" :step="previewStep" />
    </Box>
    <Text v-if="warning" color="yellow">{{ clip(warning, innerWidth) }}</Text>
    <Text v-else>{{ menu.blurb }}</Text>
  </Box>
</template>
