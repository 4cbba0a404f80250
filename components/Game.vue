<!-- A game in play, or a replay. Its score is in the Header and its keys are in the Footer. -->
<script setup lang="ts">
import { computed } from 'vue'
import { tagsOf } from '../src/app/board/tags.ts'
import { Box, Lines } from '../src/terminal/index.ts'
import { drawTags } from './art/tags.ts'
import Board from './Board.vue'
import { useContext } from './context.ts'

const { game, look, size } = useContext()

// During play this is always `undefined`, so a tick renders only the Board.
const tags = computed(() => {
  const wanted = tagsOf(game)
  return wanted.length > 0 ? drawTags(wanted, game.snapshot!, look.value, size.value.columns) : undefined
})
</script>

<template>
  <Box>
    <Board :tags="tags" />
    <Box v-for="(tag, index) in tags" :key="index" position="absolute" :margin-top="tag.top" :margin-left="tag.left">
      <Lines :lines="[tag.line]" />
    </Box>
  </Box>
</template>
