<!-- Where the player's own mazes go, and what is wrong with any of them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { mazeProblemLines } from './wording.ts'

const props = defineProps<{ width: number, height: number, showsProblems: boolean }>()
const { game: { menu }, colours } = useContext()

const folder = computed(() => fold(`Add mazes in ${menu.mazeFolder}`, props.width, Math.min(props.height, 3)))
const spareLines = computed(() => props.showsProblems ? props.height - folder.value.length : 0)
const problems = computed(() => mazeProblemLines(menu.mazeProblems, props.width, spareLines.value))
</script>

<template>
  <Box :min-height="height" flex-direction="column" align-items="center" justify-content="center">
    <Text v-for="(line, y) in folder" :key="y">{{ line }}</Text>
    <Text v-for="(line, y) in problems" :key="y" :color="colours.accent">{{ line }}</Text>
  </Box>
</template>
