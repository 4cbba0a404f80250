<!-- One of the two lines that stand in for the card. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'
import { colourOf, medalOf, titleOf } from './wording.ts'

/** What the small board's border holds. */
const BORDER_WIDTH = 36

const props = defineProps<{ part: 'ending' | 'result', isInBorder?: boolean }>()
const { game, theme, size } = useContext()

const verdict = computed(() => game.verdict!)
const title = computed(() => titleOf(verdict.value, theme.value))

function fits(parts: (string | undefined)[]): boolean {
  const width = props.isInBorder ? BORDER_WIDTH : size.value.columns - 2
  return widthOf(parts.filter(Boolean).join(theme.value.separator)) <= width
}

const result = computed(() => {
  const { medal, race, standing } = verdict.value
  const [longMedal, shortMedal] = [medalOf(verdict.value, theme.value), theme.value.medal(medal)]
  const briefs = [race?.brief, standing?.brief]
  const wordings = [[longMedal, race?.text, standing?.text], [longMedal, ...briefs], [shortMedal, ...briefs]]
  return wordings.find(fits) ?? [shortMedal, race?.brief]
})
</script>

<template>
  <Box :padding-x="1">
    <Text v-if="part === 'ending'" :separator="theme.separator">
      <Text :color="colourOf(verdict)" bold>{{ title }}</Text>
      <Text v-if="fits([title, verdict.cause])">{{ verdict.cause }}</Text>
    </Text>
    <Text v-else :separator="theme.separator">
      <Text v-for="(text, index) in result" :key="index">{{ text }}</Text>
    </Text>
  </Box>
</template>
