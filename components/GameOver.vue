<!-- The board as the game left it: under a card if it is large, and between two captions if it is small. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Overlay } from '../src/terminal/index.ts'
import Board from './Board.vue'
import Caption from './Caption.vue'
import Card from './Card.vue'
import { useContext } from './context.ts'
import { HEADER_AND_FOOTER, pictureSizeOf } from './room.ts'

const CARD_COLUMNS = 40
const CARD_ROWS = 6
/** What the small board's border holds. */
const BORDER_COLUMNS = 36

const { game, size, look } = useContext()

const picture = computed(() => pictureSizeOf(game.scene!.engine, look.value.scale))
const cardRows = computed(() => CARD_ROWS + (game.verdict!.race ? 1 : 0) + (game.dailyBest ? 2 : 0))
/** What the card leaves free of half the board, inside its border. */
const spareRows = computed(() => Math.floor(picture.value.rows / 2) - 1 - cardRows.value)
// Only the card holds the daily's line, so there it shows even if it hides the crash.
const hasCard = computed(() => game.dailyBest || (picture.value.columns > CARD_COLUMNS && spareRows.value >= 0))
const isHeadHigh = computed(() => game.scene!.engine.head[1] < game.scene!.engine.rows / 2)
const hasRoomAround = computed(() => size.value.rows >= picture.value.rows + HEADER_AND_FOOTER + 2)
const captionWidth = computed(() => hasRoomAround.value ? size.value.columns : BORDER_COLUMNS)
</script>

<template>
  <Box :width="size.columns" flex-direction="column" align-items="center">
    <Box :margin-y="!hasCard && hasRoomAround ? 1 : 0"><Board /></Box>
    <Overlay
      v-if="hasCard"
      :justify-content="isHeadHigh ? 'flex-end' : 'flex-start'" :padding-y="Math.max(0, 1 + Math.floor(spareRows / 2))"
    >
      <Card />
    </Overlay>
    <template v-else>
      <Overlay><Caption part="ending" :max-width="captionWidth" /></Overlay>
      <Overlay justify-content="flex-end"><Caption part="result" :max-width="captionWidth" /></Overlay>
    </template>
  </Box>
</template>
