<script setup lang="ts">
import { computed } from 'vue'
import { type Stat, statsOf } from '../src/app/stats.ts'
import { Text } from '../src/terminal/index.ts'
import { clip, startOf, widthOf } from '../src/terminal/text.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'

const TONES = { good: 'green', bad: 'red', notice: 'magenta' } as const
const SHORT_LABELS = new Map([['Length', 'Len'], ['Speed', 'Spd']])

/** The widths that the snakes' names are cut to, before they are left out. */
const NAME_WIDTHS = [18, 10, 7, 5]

const { game, size, look } = useContext()

function fits({ stats, gap }: { stats: Stat[], gap: string }): boolean {
  const texts = stats.map(({ label, value, seat }) => [seat === undefined ? '' : '##', label, value].filter(Boolean))
  return widthOf(texts.map(parts => parts.join(' ')).join(gap)) <= size.value.columns
}

/** A snake's colours can stand for its name. */
function shorten(stat: Stat): Stat {
  if (stat.seat !== undefined)
    return { ...stat, label: '', value: stat.value.replace('hp', '') }
  return { ...stat, label: SHORT_LABELS.get(stat.label) ?? clip(stat.label, size.value.columns) }
}

/** The snakes' names matter more than the speed, which has the lowest rank. */
function withShortNames(stats: Stat[], width: number): Stat[] {
  return stats.filter(({ rank }) => rank > 1).map((stat) => {
    return stat.seat === undefined ? stat : { ...shorten(stat), label: startOf(stat.label, width) }
  })
}

/** To make the line fit, this narrows the gaps, then shortens the labels, then drops the stats of the lowest rank. */
function fit(stats: Stat[]): { stats: Stat[], gap: string } {
  const lowest = Math.min(...stats.map(({ rank }) => rank))
  const brief = stats.map(shorten)
  const isLast = stats.every(({ rank }) => rank === lowest)
  const widths = stats.some(({ seat }) => seat !== undefined) ? NAME_WIDTHS : []
  const named = widths.map(width => ({ stats: withShortNames(stats, width), gap: '  ' }))
  const layouts = [{ stats, gap: '   ' }, { stats, gap: '  ' }, ...named, { stats: brief, gap: '  ' }]
  return layouts.find(fits) ?? (isLast ? { stats: brief, gap: ' ' } : fit(stats.filter(({ rank }) => rank > lowest)))
}

// Most ticks change no figure. Returning the previous list then saves Vue from rendering the header again.
const stats = computed<Stat[]>((before) => {
  const now = statsOf(game, { showsDigit: look.value.scale === 1 })
  return JSON.stringify(now) === JSON.stringify(before) ? before! : now
})
const layout = computed(() => fit(stats.value))
</script>

<template>
  <Text :separator="layout.gap">
    <Text v-for="({ label, value, tone, seat }, x) in layout.stats" :key="x" separator=" ">
      <Text v-if="seat !== undefined">{{ drawSwatch(seat, look) }}</Text>
      <Text v-if="value">{{ label }}</Text>
      <Text :color="tone && TONES[tone]" bold>{{ value || label }}</Text>
    </Text>
  </Text>
</template>
