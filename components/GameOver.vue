<!-- The board as the game left it, with the largest result card that leaves every crash in view. -->
<script setup lang="ts">
import { computed } from 'vue'
import { cardOf, placeCard } from '../src/app/result/card-wording.ts'
import { snapshotOf, lastHeadsOf } from '../src/app/board/snapshot.ts'
import { Box, Lines } from '../src/terminal/index.ts'
import { drawCards } from './art/card.ts'
import Board from './Board.vue'
import { useContext } from './context.ts'
import { CARD_GAP, cardBeside, cardSpaceOf } from './room.ts'

const { game, size, look } = useContext()

const space = computed(() => cardSpaceOf(size.value, game.scene!.engine, look.value.scale))
const cards = computed(() => drawCards(cardOf(game.verdict!), look.value))
const over = computed(() => placeCard(cards.value, lastHeadsOf(snapshotOf(game.scene!)), space.value))
const beside = computed(() => cardBeside(cards.value, over.value, space.value))
</script>

<template>
  <Box :margin-y="beside ? 0 : -space.bounds.top">
    <Board />
    <Box v-if="beside" :margin-left="CARD_GAP" align-items="center">
      <Lines :lines="beside.lines" />
    </Box>
    <Box v-else-if="over" position="absolute" :margin-top="over.top" :margin-left="over.left">
      <Lines :lines="over.lines" />
    </Box>
  </Box>
</template>
