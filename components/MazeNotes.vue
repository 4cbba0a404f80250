<!-- Where the player's own mazes go, and what is wrong with any of them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const props = defineProps<{ width: number, height: number }>()
const { game: { menu } } = useContext()

const folder = computed(() => fold(`Add mazes in ${menu.mazeFolder}`, props.width, Math.min(props.height, 3)))
const problems = computed(() => {
  const lines = menu.mazeProblems.flatMap(problem => fold(problem, props.width, 2))
  return lines.slice(0, props.height - folder.value.length)
})
</script>

<template>
  <Box :min-height="height" flex-direction="column" align-items="center" justify-content="center">
    <Text v-for="(line, y) in folder" :key="y">{{ line }}</Text>
    <Text v-for="(line, y) in problems" :key="y" color="yellow">{{ line }}</Text>
  </Box>
</template>
