<!-- The whole help in two columns, or one page at a time where there is no room. -->
<script setup lang="ts">
import { computed } from 'vue'
import { helpOf } from '../src/app/controls/index.ts'
import { KEYS_WIDTH } from '../src/app/help/key-lines.ts'
import type { HelpScreen } from '../src/app/screen.ts'
import { toText } from '../src/terminal/cells.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { drawThing } from './art/samples.ts'
import { useContext } from './context.ts'

const { game, theme, look, colours } = useContext()

const screen = computed(() => game.screen as HelpScreen)
const pages = computed(() => helpOf(game, screen.value))
const page = computed(() => screen.value.page % pages.value.length)
const gap = computed(() => game.frontEnd.isRoomy ? 1 : 0)
const columns = computed(() => {
  const sections = pages.value[page.value]
  const half = Math.ceil(sections.length / 2)
  return [sections.slice(0, half), sections.slice(half)].filter(column => column.length > 0)
})
</script>

<template>
  <Box :min-height="10" :margin-top="gap">
    <Box v-for="(sections, x) in columns" :key="x" :width="40" :padding-left="1" flex-direction="column">
      <Box v-for="{ title, lines } in sections" :key="title" :margin-bottom="gap" flex-direction="column">
        <Text separator=" ">
          <Text :color="colours.heading">{{ title }}</Text>
          <Text v-if="pages.length > 1" dim>{{ page + 1 }}/{{ pages.length }}</Text>
        </Text>
        <!-- A nested Text costs much less than a Box, since it is never mounted. -->
        <Text v-for="({ text, keys, thing, digit, medal }, y) in lines" :key="y">
          <Text v-if="keys" :width="KEYS_WIDTH" bold>{{ theme.plain(keys) }}</Text>
          <Text v-if="thing" :width="5">{{ toText(drawThing(thing, look, digit ?? null)) }}</Text>
          <Text>{{ medal ? theme.medal(medal) : '' }}{{ theme.plain(text) }}</Text>
        </Text>
      </Box>
    </Box>
  </Box>
</template>
