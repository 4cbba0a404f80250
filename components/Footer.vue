<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../src/app/controls/index.ts'
import { noteOf } from '../src/app/note.ts'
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

/** A note may take the whole line. Only Records, which has the most keys, has a second line for them. */
const lines = computed<Line[]>(() => {
  const note = noteOf(game)
  const controls = controlsOf(game).filter(({ label }) => label !== null)
  const whole = [note?.text, note?.brief].map(text => squeeze(text, controls))
  const alone = [note?.text, clip(note?.brief ?? '', size.value.columns)].map(text => squeeze(text, []))
  if (note)
    return [(game.notice ? [whole[0], ...alone] : [...whole, ...alone]).find(fits)!]
  if (fits(whole[0]) || game.screen.name !== 'records')
    return [whole[0]]
  const major = whole[0].controls
  return [major.slice(0, 4), major.slice(4)].map(half => squeeze(undefined, half))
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
