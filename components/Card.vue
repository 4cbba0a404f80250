<script setup lang="ts">
import { computed } from 'vue'
import { exportCommand } from '../src/app/standing.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, fold, widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { colourOf, dailyLineOf, prizeOf, titleOf } from './wording.ts'

const WIDTHS = { usual: 38, daily: 50 }

const { game, theme, size } = useContext()

const verdict = computed(() => game.verdict!)
const prize = computed(() => prizeOf(verdict.value, theme.value))
const width = computed(() => Math.min(game.dailyBest ? WIDTHS.daily : WIDTHS.usual, size.value.columns - 2))
</script>

<template>
  <Box
    :width="width + 2" :border-style="theme.frame" :border-color="colourOf(verdict)"
    flex-direction="column" align-items="center"
  >
    <Text :color="colourOf(verdict)" bold>{{ clip(titleOf(verdict, theme), width) }}</Text>
    <Text v-for="{ text } in verdict.endings" :key="text">{{ clip(text, width) }}</Text>
    <Text>{{ widthOf(prize.text) <= width ? prize.text : prize.brief }}</Text>
    <Text v-if="verdict.race" bold>{{ verdict.race.text }}</Text>

    <Text v-if="verdict.problem" color="red">{{ clip(`Not saved: ${verdict.problem}`, width) }}</Text>
    <Text v-else-if="verdict.streak || verdict.standing" :separator="theme.separator">
      <Text>{{ verdict.streak }}</Text>
      <Text>{{ verdict.standing?.text }}</Text>
    </Text>
    <Text v-else dim>{{ clip(`Seed ${verdict.seed}`, width) }}</Text>

    <template v-if="game.dailyBest">
      <Text v-for="line in fold(dailyLineOf(game.dailyBest, theme), width, 2)" :key="line">{{ line }}</Text>
      <Text dim>{{ exportCommand(game.dailyBest) }}</Text>
    </template>
  </Box>
</template>
