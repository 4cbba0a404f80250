<!-- The board as the game left it: under a card if it is large, and between two captions if it is small. -->
<script setup lang="ts">
import { computed } from 'vue'
import { figuresOf, lastHeadsOf } from '../src/app/figures.ts'
import { storyOf } from '../src/app/story.ts'
import { Box, Overlay } from '../src/terminal/index.ts'
import Board from './Board.vue'
import Caption from './Caption.vue'
import Card from './Card.vue'
import { useContext } from './context.ts'
import { HEADER_AND_FOOTER, pictureSizeOf } from './room.ts'

const CARD_COLUMNS = 40
/** All but those that say how it ended. */
const CARD_ROWS = 5
/** What the small board's border holds. */
const BORDER_COLUMNS = 36

const { game, size, look } = useContext()

const picture = computed(() => pictureSizeOf(game.scene!.engine, look.value.scale))
const cardRows = computed(() => {
  const { endings } = storyOf(game.verdict!)
  return CARD_ROWS + endings.length + (game.verdict!.record.ghost ? 1 : 0)
})
/** What the card leaves free of half the board, inside its border. */
const spareRows = computed(() => Math.floor(picture.value.rows / 2) - 1 - cardRows.value)
/** Those of the board that a crash lies in. */
const halves = computed(() => {
  const figures = figuresOf(game.scene!)
  return new Set(lastHeadsOf(figures).map(([, y]) => y < figures.ground.rows / 2 ? 'upper' : 'lower'))
})
const hasCard = computed(() => picture.value.columns > CARD_COLUMNS && spareRows.value >= 0 && halves.value.size === 1)
const hasRoomAround = computed(() => size.value.rows >= picture.value.rows + HEADER_AND_FOOTER + 2)
const farSide = computed(() => halves.value.has('upper') ? 'flex-end' : 'flex-start')
// At one pixel a cell the border shares its lines with cells, where the crash may be.
const mayHideCrash = computed(() => look.value.scale === 1 && !hasRoomAround.value && halves.value.size === 1)
const captionWidth = computed(() => hasRoomAround.value ? size.value.columns : BORDER_COLUMNS)
</script>

<template>
  <Box :width="size.columns" flex-direction="column" align-items="center">
    <Box :margin-y="!hasCard && hasRoomAround ? 1 : 0"><Board /></Box>
    <Overlay v-if="hasCard" :justify-content="farSide" :padding-y="Math.max(0, 1 + Math.floor(spareRows / 2))">
      <Card />
    </Overlay>
    <Overlay v-else-if="mayHideCrash" :justify-content="farSide">
      <Box flex-direction="column" align-items="center">
        <Caption part="ending" :max-width="captionWidth" />
        <Caption part="result" :max-width="captionWidth" />
      </Box>
    </Overlay>
    <template v-else>
      <Overlay><Caption part="ending" :max-width="captionWidth" /></Overlay>
      <Overlay justify-content="flex-end"><Caption part="result" :max-width="captionWidth" /></Overlay>
    </template>
  </Box>
</template>
