<!-- One of the two lines that stand in for the card. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { colourOf, medalOf, titleOf } from './wording.ts'

const props = defineProps<{ part: 'ending' | 'result', maxWidth: number }>()
const { game, theme } = useContext()

/** Longest first. */
const wordings = computed(() => {
  const verdict = game.verdict!
  const { cause, medal, race, standing } = verdict
  const title = titleOf(verdict, theme.value)
  if (props.part === 'ending')
    return [[title, cause], [title]]
  return [
    [medalOf(verdict, theme.value), race?.text, standing?.text],
    [medalOf(verdict, theme.value), race?.brief, standing?.brief],
    [theme.value.medal(medal), race?.brief, standing?.brief],
    [theme.value.medal(medal), race?.brief],
  ]
})

function spareBeside(parts: (string | undefined)[]): number {
  return props.maxWidth - widthOf(parts.filter(Boolean).join(theme.value.separator))
}

const parts = computed(() => wordings.value.find(each => spareBeside(each) >= 0) ?? wordings.value.at(-1)!)
</script>

<template>
  <Box :padding-x="spareBeside(parts) >= 2 ? 1 : 0">
    <Text :separator="theme.separator">
      <Text v-if="part === 'ending'" :color="colourOf(game.verdict!)" bold>{{ parts[0] }}</Text>
      <Text v-else>{{ parts[0] }}</Text>
      <Text v-for="(text, index) in parts.slice(1)" :key="index">{{ text }}</Text>
    </Text>
  </Box>
</template>
