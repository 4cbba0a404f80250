<!-- One of the two lines that stand in for the card. -->
<script setup lang="ts">
import { computed } from 'vue'
import { raceRemark, standingRemark } from '../src/app/standing.ts'
import { storyOf } from '../src/app/story.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { widthOf } from '../src/terminal/text.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'
import { colourOf, prizeOf, titleOf } from './wording.ts'

type Wording = (string | undefined)[]

const props = defineProps<{ part: 'ending' | 'result', maxWidth: number }>()
const { game, theme, look } = useContext()

const story = computed(() => storyOf(game.verdict!))

/** Longest first. */
const wordings = computed<Wording[]>(() => {
  const { endings, headline } = story.value
  const [race, standing] = [raceRemark(game.verdict!.record), standingRemark(game.verdict!)]
  const [title, prize] = [titleOf(story.value, theme.value), prizeOf(story.value, theme.value)]
  if (game.round!.setup.match) {
    const deathsWith = (joint: string) => endings.flatMap(({ seat, brief }) => {
      return seat === undefined ? [] : drawSwatch(seat, look.value) + joint + brief
    })
    return props.part === 'ending'
      ? [[title, prize.text], [title, prize.brief], [story.value.title, theme.value.plain(headline)]]
      : [endings.map(({ text }) => text), deathsWith(' '), [deathsWith('').join(' ')]]
  }
  if (props.part === 'ending')
    return [[title, endings[0].brief], [title]]
  return [
    [prize.text, race?.text, standing?.text],
    [prize.text, race?.brief, standing?.brief],
    [prize.brief, race?.brief, standing?.brief],
    [prize.brief, race?.brief],
  ]
})

function spareBeside(parts: Wording): number {
  return props.maxWidth - widthOf(parts.filter(Boolean).join(theme.value.separator))
}

const parts = computed(() => wordings.value.find(each => spareBeside(each) >= 0) ?? wordings.value.at(-1)!)
</script>

<template>
  <Box :padding-x="spareBeside(parts) >= 2 ? 1 : 0">
    <Text :separator="theme.separator">
      <Text v-if="part === 'ending'" :color="colourOf(story)" bold>{{ parts[0] }}</Text>
      <Text v-else>{{ parts[0] }}</Text>
      <Text v-for="(text, index) in parts.slice(1)" :key="index">{{ text }}</Text>
    </Text>
  </Box>
</template>
