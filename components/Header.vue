<script setup lang="ts">
import { computed } from 'vue'
import { type Stat, statsOf } from '../src/app/stats.ts'
import { paint } from '../src/terminal/paint.ts'
import { widthOf } from '../src/terminal/text.ts'
import Block from './Block.vue'
import { useContext } from './context.ts'

const TONES = { good: paint.bold.green, bad: paint.bold.red, notice: paint.bold.magenta }
const SHORT_LABELS: Record<string, string> = { Length: 'Len', Speed: 'Spd' }

const { game, size } = useContext()

function write(stats: Stat[], gap: string, labels: Record<string, string> = {}): string {
  return stats.map(({ label, value, tone }) => {
    const colour = tone ? TONES[tone] : paint.bold
    return value === '' ? colour(label) : `${labels[label] ?? label} ${colour(value)}`
  }).join(gap)
}

function fit(stats: Stat[]): string {
  for (const [gap, labels] of [['   '], ['  '], ['  ', SHORT_LABELS]] as const) {
    const line = write(stats, gap, labels)
    if (widthOf(line) <= size.value.columns)
      return line
  }
  const lowest = Math.min(...stats.map(({ rank }) => rank))
  return fit(stats.filter(({ rank }) => rank > lowest))
}

// Most ticks change no figure. Handing back the old list then spares everything that depends on it.
const stats = computed<Stat[]>((before) => {
  const now = statsOf(game)
  return JSON.stringify(now) === JSON.stringify(before) ? before! : now
})
const line = computed(() => fit(stats.value))
</script>

<template>
  <Block :lines="[line]" />
</template>
