<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../src/app/controls/index.ts'
import { noteOf } from '../src/app/status/footer-note.ts'
import type { Remark } from '../src/app/words.ts'
import { Text } from '../src/terminal/index.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

interface Line {
  note?: string
  controls: Control[]
  gap: string
}

const { game, theme, size, colours } = useContext()

function fits({ note, controls, gap }: Line): boolean {
  const hints = controls.map(({ name, label }) => `${name} ${label}`)
  return widthOf([note, ...hints].filter(Boolean).join(gap)) <= size.value.columns
}

/** To make the line fit, this narrows the gaps, and then leaves out minor controls, from the left. */
function squeeze(note: string | undefined, all: Control[]): Line {
  if (fits({ note, controls: all, gap: '   ' }))
    return { note, controls: all, gap: '   ' }
  const line = { note, controls: all, gap: '  ' }
  for (const minor of all.filter(({ isMinor }) => isMinor)) {
    if (!fits(line))
      line.controls = line.controls.filter(control => control !== minor)
  }
  return line
}

/** A notice, such as an export's path, matters more than the keys. Any other note is shortened to leave them room. */
function lineWith({ text, brief }: Remark, controls: Control[]): Line {
  const shared = game.notice ? [squeeze(text, controls)] : [squeeze(text, controls), squeeze(brief, controls)]
  const choices = [...shared, squeeze(text, [])]
  return choices.find(fits) ?? squeeze(clip(brief, size.value.columns), [])
}

const line = computed(() => {
  const note = noteOf(game)
  const controls = controlsOf(game).filter(({ label }) => label !== null)
  return note ? lineWith(note, controls) : squeeze(undefined, controls)
})
</script>

<template>
  <Text :separator="line.gap">
    <Text v-if="line.note" :color="colours.accent">{{ line.note }}</Text>
    <Text v-for="{ name, label } in line.controls" :key="name">
      <Text bold>{{ theme.plain(name) }}</Text> <Text dim>{{ label }}</Text>
    </Text>
  </Text>
</template>
