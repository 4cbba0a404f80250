<!-- The files that can be imported, and then what became of the chosen one. -->
<script setup lang="ts">
import { computed } from 'vue'
import { importLines } from '../src/app/records/import-wording.ts'
import { printable } from '../src/modes/index.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const HEIGHT = 10
const PATHS_ON_A_PAGE = 5
const INDENT = 2

const { game, theme, size, colours } = useContext()
const { backups } = game

const width = computed(() => Math.min(76, size.value.columns))
const first = computed(() => backups.cursor - backups.cursor % PATHS_ON_A_PAGE)
const isChoosing = computed(() => importLines(backups).length === 0)
const paths = computed(() => isChoosing.value ? backups.paths.slice(first.value, first.value + PATHS_ON_A_PAGE) : [])

const lines = computed(() => {
  const question = backups.paths.length > 0
    ? 'Choose a backup to add to your records. For another file, paste its path or drop it here.'
    : 'There is no backup in this folder or in ~/Downloads. Paste the path of one, or drop the file here.'
  const sentences = isChoosing.value ? [question] : importLines(backups)
  const folded = sentences.flatMap(text => fold(printable(text), width.value, 4))
  return folded.length > HEIGHT ? sentences.flatMap(text => fold(printable(text), width.value, 2)) : folded
})
</script>

<template>
  <Box :min-height="HEIGHT" flex-direction="column" justify-content="center">
    <Text v-for="(line, y) in lines" :key="y">{{ line }}</Text>
    <Box v-if="paths.length > 0" :margin-top="1" flex-direction="column">
      <Text v-for="(path, y) in paths" :key="path" :color="first + y === backups.cursor ? colours.accent : undefined">
        <Text :width="INDENT">{{ first + y === backups.cursor ? theme.pointer : '' }}</Text>
        <Text>{{ clip(printable(path), width - INDENT) }}</Text>
      </Text>
    </Box>
  </Box>
</template>
