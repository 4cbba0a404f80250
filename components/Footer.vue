<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../src/app/controls/index.ts'
import { noteOf } from '../src/app/note.ts'
import type { Remark } from '../src/app/words.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

interface Line {
  note?: string
  controls: Control[]
  gap: string
}

const { game, theme, size } = useContext()

function fits({ note, controls, gap }: Line): boolean {
  const hints = controls.map(({ name, label }) => `${name} ${label}`)
  return widthOf([note, ...hints].filter(Boolean).join(gap)) <= size.value.columns
}

/** The gaps give way first, then the minor controls, from the left. */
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

/** News of a file matters more than the keys. Any other note is shortened first, to leave them room. */
function lineWith({ text, brief }: Remark, controls: Control[]): Line {
  const shared = game.notice ? [squeeze(text, controls)] : [squeeze(text, controls), squeeze(brief, controls)]
  const choices = [...shared, squeeze(text, [])]
  return choices.find(fits) ?? squeeze(clip(brief, size.value.columns), [])
}

const lines = computed<Line[]>(() => {
  const note = noteOf(game)
  const controls = controlsOf(game).filter(({ label }) => label !== null)
  const line = note ? lineWith(note, controls) : squeeze(undefined, controls)
  if (fits(line) || game.screen.name !== 'records')
    return [line]
  // Records has the most keys, and a second line for them.
  return [line.controls.slice(0, 4), line.controls.slice(4)].map(half => squeeze(undefined, half))
})
</script>

<template>
  <Box :min-height="game.screen.name === 'records' ? 2 : 1" flex-direction="column" align-items="center">
    <Text v-for="({ note, controls, gap }, y) in lines" :key="y" :separator="gap">
      <Text v-if="note" color="yellow">{{ note }}</Text>
      <Text v-for="{ name, label } in controls" :key="name">
        <Text bold>{{ theme.plain(name) }}</Text> <Text dim>{{ label }}</Text>
      </Text>
    </Text>
  </Box>
</template>
