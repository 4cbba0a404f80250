<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { describeSize, roomFor, wouldFitInColour } from '../src/terminal-layout/room.ts'
import { useContext } from './context.ts'
import Footer from './Footer.vue'

/** In fewer columns than this, centring would cut off the start of each line. */
const CENTRED_FROM = 24

const { game, size, smallestScale, colours } = useContext()
const board = computed(() => game.scene?.engine ?? null)
</script>

<template>
  <Box
    :min-height="size.rows" flex-direction="column" justify-content="center"
    :align-items="size.columns >= CENTRED_FROM ? 'center' : 'flex-start'"
  >
    <!-- The size needed comes first, for a terminal that shows only one line. -->
    <Text :color="colours.accent">Needs {{ describeSize(roomFor(board, smallestScale)) }}</Text>
    <Text>Terminal too small</Text>
    <Text>({{ describeSize(size) }})</Text>
    <Text v-if="wouldFitInColour(size, board, smallestScale)">With colour and Unicode it fits</Text>
    <Footer />
  </Box>
</template>
