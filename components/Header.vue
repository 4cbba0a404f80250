<script setup lang="ts">
import { computed } from 'vue'
import { type Stat, statsOf } from '../src/app/stats.ts'
import { Text } from '../src/terminal/index.ts'
import { widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const TONES = { good: 'green', bad: 'red', notice: 'magenta' } as const
const SHORT_LABELS: Record<string, string> = { Length: 'Len', Speed: 'Spd' }

const { game, size, look } = useContext()

function fits({ stats, gap }: { stats: Stat[], gap: string }): boolean {
  return widthOf(stats.map(({ label, value }) => `${label} ${value}`.trim()).join(gap)) <= size.value.columns
}

/** The gaps give way first, then the labels, then the stats of the lowest rank. */
function fit(stats: Stat[]): { stats: Stat[], gap: string } {
  const brief = stats.map(stat => ({ ...stat, label: SHORT_LABELS[stat.label] ?? stat.label }))
  const lowest = Math.min(...stats.map(({ rank }) => rank))
  const layouts = [{ stats, gap: '   ' }, { stats, gap: '  ' }, { stats: brief, gap: '  ' }]
  return layouts.find(fits) ?? fit(stats.filter(({ rank }) => rank > lowest))
}

// Most ticks change no figure. Handing back the old list then spares everything that depends on it.
const stats = computed<Stat[]>((before) => {
  const now = statsOf(game, { showsDigit: look.value.scale === 1 })
  return JSON.stringify(now) === JSON.stringify(before) ? before! : now
})
const layout = computed(() => fit(stats.value))
</script>

<template>
  <Text :separator="layout.gap">
    <Text v-for="{ label, value, tone } in layout.stats" :key="label" separator=" ">
      <Text v-if="value">{{ label }}</Text>
      <Text :color="tone && TONES[tone]" bold>{{ value || label }}</Text>
    </Text>
  </Text>
</template>
