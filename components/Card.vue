<script setup lang="ts">
import { computed } from 'vue'
import { saveWarning, seedText } from '../src/app/exit-text.ts'
import { raceRemark, standingRemark, streakText } from '../src/app/standing.ts'
import { storyOf } from '../src/app/story.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { colourOf, prizeOf, titleOf } from './wording.ts'

const WIDTH = 38

const { game, theme, size } = useContext()

const verdict = computed(() => game.verdict!)
const story = computed(() => storyOf(verdict.value))
const race = computed(() => raceRemark(verdict.value.record))
const warning = computed(() => saveWarning(verdict.value))
const remarks = computed(() => [streakText(verdict.value), standingRemark(verdict.value)?.text].filter(Boolean))
const prize = computed(() => prizeOf(story.value, theme.value))
const width = computed(() => Math.min(WIDTH, size.value.columns - 2))
</script>

<template>
  <Box
    :width="width + 2" :border-style="theme.frame" :border-color="colourOf(story)"
    flex-direction="column" align-items="center"
  >
    <Text :color="colourOf(story)" bold>{{ clip(titleOf(story, theme), width) }}</Text>
    <Text v-for="{ text } in story.endings" :key="text">{{ clip(text, width) }}</Text>
    <Text>{{ widthOf(prize.text) <= width ? prize.text : prize.brief }}</Text>
    <Text v-if="race" bold>{{ race.text }}</Text>

    <Text v-if="warning" color="red">{{ clip(warning, width) }}</Text>
    <Text v-else-if="remarks.length > 0">{{ remarks.join(theme.separator) }}</Text>
    <Text v-else dim>{{ clip(`Seed ${seedText(verdict)}`, width) }}</Text>
  </Box>
</template>
