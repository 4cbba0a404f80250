<!-- The one frame that stays in the scrollback: five lines at most. -->
<script setup lang="ts">
import { computed } from 'vue'
import { shareLineOf, type Verdict, verdictOf } from '../src/app/verdict.ts'
import { printable } from '../src/modes/printable.ts'
import { SMALLEST_WINDOW } from '../src/terminal/size.ts'
import { fold } from '../src/terminal/text.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'
import { THEMES } from './themes.ts'

const MAX_LINES = 5

const { game, theme, size } = useContext()

function describe({ isFinished, title, cause, score, length, medal, seed, problem, continueId }: Verdict): string[] {
  const figures = [`Score ${score}`, `length ${length}`, isFinished ? theme.value.medal(medal) : cause]
  return [
    ...(isFinished ? [`${title}: ${cause}`] : []),
    figures.join(theme.value.separator),
    `Seed ${printable(seed)}`,
    ...(continueId ? ['Saved. To go on, choose Continue, or run', `temir-sg continue ${continueId}`] : []),
    ...(problem ? [`Not saved: ${problem}`] : []),
  ]
}

const lines = computed(() => {
  const last = game.left.value.at(-1)
  const share = shareLineOf(game, theme.value === THEMES.emoji)
  const width = Math.max(size.value.columns, SMALLEST_WINDOW.columns)
  const texts = [...(last ? describe(verdictOf(last)) : ['Thanks for playing temir-sg.']), ...(share ? [share] : [])]
  // The lines to spare go to the later texts first: a failed save matters more than a long seed.
  return texts.reduceRight<string[]>((below, text, above) => [...fold(text, width, MAX_LINES - above - below.length), ...below], [])
})
</script>

<template>
  <Block :lines="lines" />
</template>
