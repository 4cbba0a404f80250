<!-- The map of the stages, and what the chosen one asks. -->
<script setup lang="ts">
import { computed } from 'vue'
import { describeStage, STAGE_ROWS, stageOnMap } from '../src/app/stage-map.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import MazePreview from './MazePreview.vue'
import { lackOfRoom } from './room.ts'

const { game, theme, size, smallestScale } = useContext()
const campaign = game.campaign!

const stage = computed(() => describeStage(campaign))
const warning = computed(() => stage.value.obstacle ?? lackOfRoom(size.value, stage.value.setup.options, smallestScale))
const onMap = (number: number) => stageOnMap(campaign, number)
</script>

<template>
  <Box
    :border-style="game.isRoomy && theme.frame" border-color="green" :padding-x="game.isRoomy ? 2 : 0"
    :padding-y="game.isRoomy ? 1 : 0" flex-direction="column" align-items="center"
  >
    <Box :height="game.isRoomy ? 10 : 5" align-items="center">
      <Box :width="40" flex-direction="column">
        <Box v-for="(numbers, y) in STAGE_ROWS" :key="y" :margin-bottom="game.isRoomy ? 1 : 0">
          <Text>
            <Text v-for="{ number, isChosen, stars } in numbers.map(onMap)" :key="number" :width="8" separator=" ">
              <Text :width="3" align="right" :color="isChosen ? 'green' : undefined" :dim="!stars">
                <Text>{{ isChosen ? theme.pointer : '' }}{{ number }}</Text>
              </Text>
              <Text v-if="stars" color="yellow">{{ theme.plain(stars) }}</Text>
              <Text v-else dim>{{ theme.lock }}</Text>
            </Text>
          </Text>
        </Box>
      </Box>
      <Box v-if="game.isRoomy" :width="30" justify-content="center">
        <MazePreview :setup="stage.setup" :max-columns="28" :max-rows="9" />
      </Box>
    </Box>
    <Text color="green">{{ stage.title }}</Text>
    <Text>{{ stage.news }}</Text>
    <Text>{{ stage.goal }}</Text>
    <Text color="yellow">{{ clip(warning ?? '', 40) }}</Text>
  </Box>
</template>
