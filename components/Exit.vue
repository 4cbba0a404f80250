<!-- The one frame that stays in the scrollback. -->
<script setup lang="ts">
import { computed } from 'vue'
import { allowsEmoji } from '../src/app/platform.ts'
import { exitLines } from '../src/app/result/exit-wording.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { SMALLEST } from '../src/terminal-layout/room.ts'
import { useContext } from './context.ts'

const { game, theme, size } = useContext()

const lines = computed(() => exitLines(
  {
    verdict: game.verdict,
    dailyBest: game.dailyBest,
    sharedMessages: game.sharing.messages,
    unsaved: game.saves.unsaved,
  },
  {
    ...theme.value,
    hasEmoji: allowsEmoji(game.menu.theme),
    fold: line => fold(line, Math.max(size.value.columns, SMALLEST.columns), 2),
  },
))
</script>

<template>
  <Box flex-direction="column">
    <Text v-for="(line, index) in lines" :key="index">{{ line }}</Text>
  </Box>
</template>
