<!-- The board as the game left it, with the largest result card that leaves every crash in view. -->
<script setup lang="ts">
import { computed } from 'vue'
import { cardOf, placeCard } from '../src/app/card.ts'
import { figuresOf, lastHeadsOf } from '../src/app/figures.ts'
import { Box, Lines } from '../src/terminal/index.ts'
import { drawCards } from './art/card.ts'
import Board from './Board.vue'
import { useContext } from './context.ts'
import { cardSpaceOf } from './room.ts'

const { game, size, look } = useContext()

const space = computed(() => cardSpaceOf(size.value, game.scene!.engine, look.value.scale))
const card = computed(() => {
  return placeCard(drawCards(cardOf(game.verdict!), look.value), lastHeadsOf(figuresOf(game.scene!)), space.value)
})
</script>

<template>
  <Box :margin-y="-space.bounds.top">
    <Board />
    <Box v-if="card" position="absolute" :margin-top="card.top" :margin-left="card.left">
      <Lines :lines="card.lines" />
    </Box>
  </Box>
</template>
