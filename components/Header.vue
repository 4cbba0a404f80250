<script setup lang="ts">
import { computed } from 'vue'
import { LOW_HEALTH, type Stat, statsOf } from '../src/app/status/header-stats.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'
import { BAR_WIDTHS, fitHeader, headerLinesFor, labelOf } from './header-layout.ts'

const { game, size, look, theme, colours } = useContext()
const tones = { ...colours, notice: colours.heading }

function healthText(health: number): string {
  const { isBrief } = layout.value
  const length = isBrief ? BAR_WIDTHS.brief : BAR_WIDTHS.full
  const halves = Math.ceil(2 * length * health / 100)
  const bar = Array.from({ length }, (_, x) => theme.value.bar[Math.max(0, Math.min(2, halves - 2 * x))]).join('')
  return isBrief ? bar : `${bar} ${`${health}hp`.padEnd(5)}`
}

// Most ticks change no figure. Returning the previous list then saves Vue from rendering the header again.
const stats = computed<Stat[]>((before) => {
  const now = statsOf(game, { showsDigit: look.value.scale === 1 })
  return JSON.stringify(now) === JSON.stringify(before) ? before! : now
})
const lines = computed(() => headerLinesFor(game.scene?.engine, size.value, look.value.scale))
const layout = computed(() => {
  return fitHeader(stats.value, { columns: size.value.columns, lines: lines.value, isLive: game.live !== null })
})
</script>

<template>
  <Box flex-direction="column">
    <Text v-for="(row, y) in layout.rows" :key="y" :separator="layout.gap">
      <Text
        v-for="({ label, value, tone, seat, stars, health }, x) in row" :key="x"
        :separator="layout.space" :width="layout.widths[x]"
      >
        <Text v-if="seat !== undefined">{{ drawSwatch(seat, look) }}</Text>
        <Text v-if="value">{{ labelOf(row[x]) }}</Text>
        <Text v-if="stars" :color="colours.accent">{{ theme.plain(stars) }}</Text>
        <Text :color="tone && tones[tone]" bold>{{ value || label }}</Text>
        <Text v-if="health" :color="health > LOW_HEALTH ? colours.good : colours.bad">{{ healthText(health) }}</Text>
      </Text>
    </Text>
  </Box>
</template>
