<!-- The one frame that stays in the scrollback. Lines that get copied are left whole, for the terminal to wrap. -->
<script setup lang="ts">
import { computed } from 'vue'
import { exportCommand } from '../src/app/verdict.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { SMALLEST } from './room.ts'
import { dailyLineOf } from './wording.ts'

const { game, theme, size } = useContext()

const verdict = computed(() => game.verdict)
const width = computed(() => Math.max(size.value.columns, SMALLEST.columns))
</script>

<template>
  <Box flex-direction="column">
    <template v-if="verdict">
      <Text v-if="verdict.isFinished" :separator="theme.separator">
        <Text>{{ verdict.title }}: {{ verdict.cause }}</Text>
        <Text>{{ verdict.race?.text }}</Text>
      </Text>
      <Text :separator="theme.separator">
        <Text>Score {{ verdict.score }}</Text>
        <Text>length {{ verdict.length }}</Text>
        <Text>{{ verdict.isFinished ? theme.medal(verdict.medal) : verdict.cause }}</Text>
      </Text>
      <Text v-for="(line, index) in fold(`Seed ${verdict.seed}`, width, 2)" :key="index">{{ line }}</Text>
      <template v-if="verdict.continueId">
        <Text v-if="!game.dailyBest">Saved. To go on, choose Continue, or run</Text>
        <Text>{{ game.dailyBest ? 'Saved: ' : '' }}temir-sg continue {{ verdict.continueId }}</Text>
      </template>
    </template>
    <Text v-else>Thanks for playing temir-sg.</Text>

    <Text v-if="verdict?.problem">Not saved: {{ verdict.problem }}</Text>
    <Text v-else-if="game.saves.problem">An earlier game is not saved: {{ game.saves.problem }}</Text>

    <template v-if="game.dailyBest">
      <Text>{{ dailyLineOf(game.dailyBest, theme) }}</Text>
      <Text>{{ exportCommand(game.dailyBest) }}</Text>
    </template>
  </Box>
</template>
