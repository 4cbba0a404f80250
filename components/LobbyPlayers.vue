<!-- Who will play in the next match. Where there is room, the names are large enough to read across a room. -->
<script setup lang="ts">
import { computed } from 'vue'
import { statusOf } from '../src/app/live/advice.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip } from '../src/terminal/text.ts'
import { capitalsOf, largeText } from './art/large-text.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'

const NAME_WIDTH = 19
const LARGE_LINES = 4
/** The columns beside a name, for the pointer, the swatch and the status. */
const BESIDE_NAME = 21

const { width, rows } = defineProps<{ width: number, rows: number }>()
const { game, theme, look, colours } = useContext()
const live = game.live!

const chosen = computed(() => live.isHost ? live.chosenGuest : undefined)
/** Letters of this size are hard to read when they are made of ASCII. */
const isLarge = computed(() => {
  return theme.value.halves.includes('█') && width > 60 && live.players.length * LARGE_LINES <= rows
})

/** `null` if the font lacks one of its characters, or it would be too wide. */
function drawLarge(name: string): string[] | null {
  const capitals = isLarge.value && capitalsOf(name)
  const lines = capitals ? largeText(capitals, theme.value.halves) : null
  return lines && lines[0].length <= width - BESIDE_NAME ? lines : null
}

/** If they do not all fit, these are the ones that lead up to the chosen guest, or to this player. */
const shown = computed(() => {
  const first = Math.max(0, (chosen.value ? live.players.indexOf(chosen.value) : live.you) + 1 - rows)
  return live.players.map((player, index) => {
    const isYou = index === live.you
    const draft = isYou ? live.draftName : null
    const name = draft !== null ? `${draft}_` : player.name + (isYou ? ' (you)' : '')
    return { player, name: clip(name, NAME_WIDTH), large: draft === null ? drawLarge(player.name) : null, isYou }
  }).slice(first, first + rows)
})
</script>

<template>
  <Box flex-direction="column">
    <Box
      v-for="({ player, name, large, isYou }, index) in shown" :key="index"
      :height="isLarge ? LARGE_LINES : 1" align-items="center"
    >
      <Text :width="5" separator=" ">
        <Text :color="colours.accent">{{ player === chosen ? theme.pointer : ' ' }}</Text>
        <Text>{{ drawSwatch(player.seat, look) }}</Text>
      </Text>
      <Box :margin-right="1" flex-direction="column">
        <Text v-for="(line, y) in large ?? []" :key="y" :color="colours.seat(player.seat)">{{ line }}</Text>
        <Text v-if="!large" :width="NAME_WIDTH" :bold="isYou">{{ name }}</Text>
      </Box>
      <Text :color="player.lag || player.isAway ? colours.accent : undefined">{{ statusOf(player) }}</Text>
    </Box>
  </Box>
</template>
