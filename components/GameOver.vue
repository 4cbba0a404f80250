<!-- The board as the game left it and, after a moment, the result card. -->
<script setup lang="ts">
import { computed } from 'vue'
import { cardOf } from '../src/app/result/card-wording.ts'
import { Box, Lines } from '../src/terminal/index.ts'
import { cardPlaceOf, HEADER_AND_FOOTER } from '../src/terminal-layout/room.ts'
import { drawCard } from './art/card.ts'
import Board from './Board.vue'
import { useContext } from './context.ts'
import { headerLinesFor } from './header-layout.ts'

const { game, size, look } = useContext()

const card = computed(() => {
  if (game.isHolding)
    return null
  const [{ engine }, { scale }, { columns }] = [game.scene!, look.value, size.value]
  // A second line of the header is lost to the card.
  const rows = size.value.rows + 1 - headerLinesFor(engine, size.value, scale)
  const wording = cardOf(game.verdict!, game.live)
  const drawn = drawCard(wording, look.value, { columns, rows: rows - HEADER_AND_FOOTER })
  const crashes = game.snapshot!.snakes.filter(({ fate }) => fate === 'crashed').map(({ body: [head] }) => head)
  return { ...drawn, ...cardPlaceOf(drawn, { columns, rows }, engine, scale, crashes) }
})
/** A card that is taller than the board pushes the header and the footer apart. */
const overhang = computed(() => Math.max(0, -(card.value?.top ?? 0)))
</script>

<template>
  <Box :margin-y="overhang">
    <Board />
    <Box v-if="card" position="absolute" :margin-top="card.top" :margin-left="card.left">
      <Lines :lines="card.lines" />
    </Box>
  </Box>
</template>
