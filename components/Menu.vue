<!-- Home's settings and entries. With fewer rows than it needs, it scrolls, and an arrow shows where there is more. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const USUAL_WIDTH = 26
/** The pointer and an entry's key. */
const INDENT = 4

const props = defineProps<{ maxWidth: number, maxRows: number, isRoomy: boolean }>()
const { game: { menu }, theme } = useContext()

const items = computed(() => {
  const room = props.maxWidth - INDENT
  const settings = menu.settings.map(({ label, value, details }) => (
    { name: label.padEnd(5), text: `< ${clip(value, room - 8)} >`, detail: details[value] }
  ))
  const entries = menu.entries.map(({ key, label, brief }) => (
    { name: key, text: widthOf(label) <= room ? label : clip(brief, room), detail: '' }
  ))
  return [...settings, ...entries].map((item, index) => ({ ...item, index, isChosen: index === menu.cursor }))
})

const shown = computed(() => {
  // One row past the cursor stays in view, to carry the arrow.
  const end = Math.min(items.value.length, Math.max(props.maxRows, menu.cursor + 2))
  return items.value.slice(Math.max(0, end - props.maxRows), end)
})
const hasGap = computed(() => props.isRoomy && items.value.length < props.maxRows)

function arrowAt(index: number): string {
  const isHidden = (other: number) => other in items.value && !shown.value.includes(items.value[other])
  const arrow = isHidden(index - 1) ? '↑' : isHidden(index + 1) ? '↓' : ' '
  return theme.value.plain(arrow)
}
</script>

<template>
  <Box :min-width="USUAL_WIDTH" :height="maxRows" flex-direction="column">
    <template v-for="{ name, text, detail, index, isChosen } in shown" :key="name">
      <Text v-if="hasGap && index === menu.settings.length" />
      <Text separator=" ">
        <Text v-if="isChosen" color="green">{{ theme.pointer }}</Text>
        <Text v-else dim>{{ arrowAt(index) }}</Text>
        <Text :dim="!isChosen">{{ name }}</Text>
        <Text :color="isChosen ? 'green' : undefined">{{ text }}</Text>
        <Text dim>{{ detail }}</Text>
      </Text>
    </template>
  </Box>
</template>
