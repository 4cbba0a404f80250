<!-- A game in play, or a replay. Its figures are in the Header and its keys in the Footer. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Tag, tagsOf } from '../src/app/figures.ts'
import { Box, Lines } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { widthOf } from '../src/terminal/text.ts'
import Board from './Board.vue'
import { useContext } from './context.ts'
import { pictureSizeOf, cornerOf } from './room.ts'

const NO_TAGS: Tag[] = []

const { game, look } = useContext()

// While it stays the same list, a tick draws only the Board.
const tags = computed(() => tagsOf(game).length > 0 ? tagsOf(game) : NO_TAGS)

/** On the line next to the head, and between the sides of the border. */
function layOut({ seat, text, head: [x, y], isBelow }: Tag) {
  const line = paint.inverse(` ${text} `)
  const { column, row } = cornerOf([x, y], look.value.scale)
  const top = isBelow ? Math.max(row + 1, cornerOf([x, y + 1], look.value.scale).row) : Math.max(0, row - 1)
  const rightmost = pictureSizeOf(game.scene!.engine, look.value.scale).columns - widthOf(line) - 1
  return { seat, line, top, left: Math.max(1, Math.min(column - 2, rightmost)) }
}
</script>

<template>
  <Box>
    <Board />
    <Box
      v-for="{ seat, line, top, left } in tags.map(layOut)" :key="seat"
      position="absolute" :margin-top="top" :margin-left="left"
    >
      <Lines :lines="[line]" />
    </Box>
  </Box>
</template>
