<!-- The map of the stages, and the chosen stage: beside the map with a preview if there is room, or else below it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { describeStage, stagesOnMap } from '../src/app/home/campaign-map.ts'
import { Box, Lines, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { HEADER_AND_FOOTER, lackOfRoom, SMALLEST } from '../src/terminal-layout/room.ts'
import { drawMap, MAP_SIZE } from './art/map.ts'
import { useContext } from './context.ts'
import MazePreview from './MazePreview.vue'

/** The rooms for the preview, largest first. Each holds the standard board, from four pixels a cell down to one. */
const PREVIEWS = [[116, 37], [88, 28], [58, 20], [30, 10]].map(([maxColumns, maxRows]) => ({ maxColumns, maxRows }))
/** The most lines that the text takes, beside the map and below it. */
const TEXT_ROWS = { beside: 8, below: 4 }

const { game, theme, size, look, colours, smallestScale } = useContext()
const campaign = game.campaign!

const stage = computed(() => describeStage(campaign))
const warning = computed(() => stage.value.obstacle ?? lackOfRoom(size.value, stage.value.setup.options, smallestScale))
const rows = computed(() => size.value.rows - HEADER_AND_FOOTER)
const map = computed(() => {
  const room = { columns: size.value.columns, rows: rows.value - (game.frontEnd.isRoomy ? 0 : TEXT_ROWS.below) }
  return drawMap(stagesOnMap(campaign), look.value, room)
})
const preview = computed(() => PREVIEWS.find(({ maxColumns, maxRows }) => {
  const fits = MAP_SIZE.columns + maxColumns <= size.value.columns && maxRows + TEXT_ROWS.beside + 3 <= rows.value
  // Only pixels grow to fill a larger room.
  return fits && !theme.value.cells
}) ?? PREVIEWS.at(-1)!)
const width = computed(() => game.frontEnd.isRoomy ? preview.value.maxColumns : SMALLEST.columns)
const linesOf = (text: string) => fold(text, width.value, game.frontEnd.isRoomy ? 2 : 1).map(line => line.trim())
</script>

<template>
  <Box
    :flex-direction="game.frontEnd.isRoomy ? 'row' : 'column'" align-items="center"
    :margin-y="game.frontEnd.isRoomy && rows >= MAP_SIZE.rows + 2 ? 1 : 0"
  >
    <Lines :lines="map" />
    <Box :width="width" flex-direction="column" align-items="center">
      <Box v-if="game.frontEnd.isRoomy" :height="preview.maxRows" :margin-bottom="1" align-items="center">
        <MazePreview :setup="stage.setup" v-bind="preview" />
      </Box>
      <Box :height="TEXT_ROWS[game.frontEnd.isRoomy ? 'beside' : 'below']" flex-direction="column" align-items="center">
        <Text bold>{{ stage.title }}</Text>
        <Text v-for="line in linesOf(stage.news)" :key="line" :color="colours.accent">{{ line }}</Text>
        <Box :margin-top="game.frontEnd.isRoomy && 1"><Text>{{ stage.goal }}</Text></Box>
        <Text v-if="game.frontEnd.isRoomy || !warning" dim>{{ theme.plain(stage.par) }}</Text>
        <Text v-for="line in warning ? linesOf(warning) : []" :key="line" :color="colours.bad">{{ line }}</Text>
      </Box>
    </Box>
  </Box>
</template>
