<script setup lang="ts">
import { computed } from 'vue'
import { YOU } from '../src/app/round/seats.ts'
import { LOW_HEALTH, type Stat, statsOf } from '../src/app/status/header-stats.ts'
import { Text } from '../src/terminal/index.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { drawSwatch } from './art/samples.ts'
import { useContext } from './context.ts'
import { clipName } from '../src/terminal-layout/clip-name.ts'

const TONES = { good: 'green', bad: 'red', notice: 'magenta' } as const
const SHORT_LABELS = new Map([['Length', 'Len'], ['Speed', 'Spd']])

/** The widths that the snakes' names are cut to, before they are left out. */
const NAME_WIDTHS = [18, 10, 7, 5, 3]
const BAR_WIDTHS = { full: 5, brief: 3 }

interface Layout {
  stats: Stat[]
  gap: string
  /** Health has a shorter bar, and no number. */
  isBrief?: boolean
}

const { game, size, look, theme } = useContext()

function healthText(health: number, isBrief = false): string {
  const length = isBrief ? BAR_WIDTHS.brief : BAR_WIDTHS.full
  const halves = Math.ceil(2 * length * health / 100)
  const bar = Array.from({ length }, (_, x) => theme.value.bar[Math.max(0, Math.min(2, halves - 2 * x))]).join('')
  return isBrief ? bar : `${bar} ${`${health}hp`.padEnd(5)}`
}

function fits({ stats, gap, isBrief }: Layout): boolean {
  const texts = stats.map(({ label, value, seat, health }) => {
    return [seat !== undefined && '##', label, value, health && healthText(health, isBrief)].filter(Boolean).join(' ')
  })
  return widthOf(texts.join(gap)) <= size.value.columns
}

/** A snake's colours can stand for its name, except for the player's own in live play, where it may have any seat. */
function shorten(stat: Stat): Stat {
  if (game.live && stat.label === YOU)
    return stat
  const label = stat.seat === undefined ? SHORT_LABELS.get(stat.label) ?? clip(stat.label, size.value.columns) : ''
  return { ...stat, label }
}

const namesIn = (stats: Stat[]) => stats.filter(({ seat }) => seat !== undefined).map(({ label }) => label)

/** The snakes' names matter more than the speed, which has the lowest rank. They are never cut until two are alike. */
function withShortNames(all: Stat[], width: number): Layout[] {
  const names = namesIn(all)
  const stats = all.filter(({ rank }) => rank > 1).map((stat) => {
    return stat.seat === undefined ? shorten(stat) : { ...stat, label: clipName(stat.label, names, width) }
  })
  const areDistinct = names.length > 0 && new Set(namesIn(stats)).size === names.length
  return areDistinct ? [{ stats, gap: '  ', isBrief: true }] : []
}

/** To make the line fit, this narrows the gaps, then shortens the labels, then drops the stats of the lowest rank. */
function fit(stats: Stat[]): Layout {
  const lowest = Math.min(...stats.map(({ rank }) => rank))
  const brief = { stats: stats.map(shorten), gap: '  ', isBrief: true }
  const isLast = stats.every(({ rank }) => rank === lowest)
  const named = NAME_WIDTHS.flatMap(width => withShortNames(stats, width))
  const layouts = [{ stats, gap: '   ' }, { stats, gap: '  ' }, ...named, brief]
  return layouts.find(fits) ?? (isLast ? { ...brief, gap: ' ' } : fit(stats.filter(({ rank }) => rank > lowest)))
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
    <Text v-for="({ label, value, tone, seat, health }, x) in layout.stats" :key="x" separator=" ">
      <Text v-if="seat !== undefined">{{ drawSwatch(seat, look) }}</Text>
      <Text v-if="value">{{ label }}</Text>
      <Text :color="tone && TONES[tone]" bold>{{ value || label }}</Text>
      <Text v-if="health" :color="health > LOW_HEALTH ? 'green' : 'red'">{{ healthText(health, layout.isBrief) }}</Text>
    </Text>
  </Text>
</template>
