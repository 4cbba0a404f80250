<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf, noteOf } from '../src/app/controls.ts'
import { Text } from '../src/terminal/index.ts'
import { widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const { game, theme, size } = useContext()

const note = computed(() => noteOf(game))

function fits(controls: Control[], gap: string): boolean {
  const hints = controls.map(({ name, label }) => `${name} ${label}`)
  return widthOf([note.value, ...hints].filter(Boolean).join(gap)) <= size.value.columns
}

/** The gaps give way first, then the minor controls, from the left. */
const layout = computed(() => {
  let controls = controlsOf(game).filter(({ label }) => label !== null)
  if (fits(controls, '   '))
    return { controls, gap: '   ' }
  for (const minor of controls.filter(({ isMinor }) => isMinor)) {
    if (!fits(controls, '  '))
      controls = controls.filter(control => control !== minor)
  }
  return { controls, gap: '  ' }
})
</script>

<template>
  <Text :separator="layout.gap">
    <Text v-if="note" color="yellow" bold>{{ note }}</Text>
    <Text v-for="{ name, label } in layout.controls" :key="name">
      <Text bold>{{ theme.arrows[name] ?? name }}</Text> <Text dim>{{ label }}</Text>
    </Text>
  </Text>
</template>
