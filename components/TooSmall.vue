<script setup lang="ts">
import { Box, Text } from '../src/terminal/index.ts'
import { useContext } from './context.ts'
import Footer from './Footer.vue'
import { describeSize, roomFor, SMALLEST } from './room.ts'

const { game, size } = useContext()
</script>

<template>
  <Box :width="Math.max(size.columns, SMALLEST.columns)" :min-height="size.rows">
    <!-- The size needed comes first, for a terminal that shows only one line. -->
    <Box :min-width="size.columns" flex-direction="column" align-items="center" justify-content="center">
      <Text color="yellow" bold>Needs {{ describeSize(roomFor(game.scene?.engine ?? null)) }}</Text>
      <Text>Terminal too small</Text>
      <Text>({{ describeSize(size) }})</Text>
      <Footer />
    </Box>
  </Box>
</template>
