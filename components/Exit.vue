<!-- The one frame that stays in the scrollback. Lines that get copied are left whole, for the terminal to wrap. -->
<script setup lang="ts">
import { computed } from 'vue'
import { exportCommand } from '../src/app/standing.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { SMALLEST } from './room.ts'
import { dailyLineOf, prizeOf } from './wording.ts'

const { game, theme, size } = useContext()

const verdict = computed(() => game.verdict)
const endings = computed(() => verdict.value!.endings.map(({ seat, text, brief }) => seat === undefined ? brief : text))
const needsFlags = computed(() => verdict.value!.continueCommand!.includes('--rival'))
const width = computed(() => Math.max(size.value.columns, SMALLEST.columns))
</script>

<template>
  <Box flex-direction="column">
    <template v-if="verdict">
      <Text v-if="verdict.isFinished" :separator="theme.separator">
        <Text>{{ verdict.title }}: {{ endings.join(', ') }}</Text>
        <Text>{{ verdict.race?.text }}</Text>
      </Text>
      <Text :separator="theme.separator">
        <Text v-for="figure in verdict.figures" :key="figure">{{ theme.plain(figure) }}</Text>
        <Text v-if="!verdict.isFinished">unfinished</Text>
        <Text v-else-if="verdict.medal">{{ prizeOf(verdict, theme).brief }}</Text>
      </Text>
      <Text v-for="(line, index) in fold(`Seed ${verdict.seed}`, width, 2)" :key="index">{{ line }}</Text>
      <template v-if="verdict.continueCommand">
        <Text v-if="!game.dailyBest">Saved. To go on, {{ needsFlags ? '' : 'choose Continue, or ' }}run</Text>
        <Text>{{ game.dailyBest ? 'Saved: ' : '' }}{{ verdict.continueCommand }}</Text>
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
