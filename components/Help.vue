<!-- Several pages in two columns, or one at a time where there is no room. -->
<script setup lang="ts">
import { computed } from 'vue'
import { HELP_PAGES, helpOf, PAGES_IN_A_SPREAD } from '../src/app/help.ts'
import type { HelpScreen } from '../src/app/screen.ts'
import { Box, Lines, Text } from '../src/terminal/index.ts'
import { drawThing } from './art/samples.ts'
import { useContext } from './context.ts'

const { game, theme, look } = useContext()

const help = computed(() => helpOf(game))
const page = computed(() => (game.screen as HelpScreen).page)
const columns = computed(() => {
  if (!game.isRoomy)
    return [[HELP_PAGES[page.value]]]
  const first = page.value - page.value % PAGES_IN_A_SPREAD
  const titles = HELP_PAGES.slice(first, first + PAGES_IN_A_SPREAD)
  return [titles.slice(0, titles.length / 2), titles.slice(titles.length / 2)]
})
const digit = computed(() => help.value.setup.options.digits ? 7 : null)
</script>

<template>
  <Box :min-height="10" :margin-top="game.isRoomy ? 1 : 0">
    <Box v-for="(titles, x) in columns" :key="x" :width="40" :padding-left="1" flex-direction="column">
      <Box v-for="title in titles" :key="title" :margin-bottom="game.isRoomy ? 1 : 0" flex-direction="column">
        <Text separator=" ">
          <Text color="green">{{ title }}</Text>
          <Text v-if="title === 'Rules'" color="green">of {{ help.setup.mode }}</Text>
          <Text v-if="!game.isRoomy" dim>{{ page + 1 }}/{{ HELP_PAGES.length }}</Text>
        </Text>
        <template v-if="title === 'Rules'">
          <Text v-for="rule in help.rules" :key="rule">{{ rule }}</Text>
        </template>
        <template v-else-if="title === 'Prizes'">
          <Text v-for="prize in help.prizes" :key="prize">{{ theme.plain(prize) }}</Text>
          <Text v-for="{ medal, score, isInReach } in help.medals" :key="medal" :dim="!isInReach" separator=" ">
            <Text :width="9">{{ theme.medal(medal) }}{{ medal }}</Text>
            <Text :width="5" align="right">{{ score }}</Text>
            <Text>{{ isInReach ? 'points' : 'needs a larger board' }}</Text>
          </Text>
        </template>
        <template v-else-if="title === 'On the board'">
          <Box v-for="{ thing, text } in help.things" :key="thing">
            <Lines :lines="[drawThing(thing, look, digit)]" :width="5" />
            <Text>{{ text }}</Text>
          </Box>
        </template>
        <template v-else>
          <Text v-for="{ keys, text } in help.keys[title]" :key="text">
            <Text :width="10" bold>{{ keys }}</Text>
            <Text>{{ text }}</Text>
          </Text>
        </template>
      </Box>
    </Box>
  </Box>
</template>
