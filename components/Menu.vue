<!-- The rows of Home: its entries, or the settings of the open page. -->
<script setup lang="ts">
import { computed } from 'vue'
import { headingOf } from '../src/app/entries.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { paint } from '../src/terminal/paint.ts'
import { clip } from '../src/terminal/text.ts'
import { useContext } from './context.ts'

const LABEL_WIDTH = 9
/** The pointer, the key and the label of an entry, with the spaces after them. */
const ENTRY_INDENT = LABEL_WIDTH + 6
/** The pointer and the label of a setting, and the brackets around its value. */
const SETTING_MARGIN = 12

const { width, isRoomy } = defineProps<{ width: number, isRoomy: boolean }>()
const { game: { menu }, theme } = useContext()

const entries = computed(() => menu.page ? [] : menu.entries)
const pointerAt = (index: number) => index === menu.cursor ? theme.value.pointer : ' '
const colourAt = (index: number) => index === menu.cursor ? 'green' : undefined
const summary = computed(() => ' '.repeat(ENTRY_INDENT) + clip(menu.summary, width - ENTRY_INDENT))
</script>

<template>
  <Box :width="width" flex-direction="column">
    <Text v-if="menu.page" bold>{{ `  ${headingOf(menu.page, menu.modeSetting.value)}` }}</Text>
    <Text v-if="menu.page && isRoomy" />
    <Text v-for="({ name, label, value, details }, index) in menu.settings" :key="name" separator=" ">
      <Text color="green">{{ pointerAt(index) }}</Text>
      <Text :width="5" :dim="index !== menu.cursor">{{ label }}</Text>
      <Text :color="colourAt(index)">{{ `< ${clip(value, width - SETTING_MARGIN)} >` }}</Text>
      <Text dim>{{ details[value] }}</Text>
    </Text>
    <template v-for="({ name, key, label, detail }, index) in entries" :key="name">
      <Text separator=" ">
        <Text color="green">{{ pointerAt(index) }}</Text>
        <Text v-if="index === menu.cursor">{{ paint.green.inverse(` ${key} ${label.padEnd(LABEL_WIDTH)}`) }}</Text>
        <Text v-else>{{ ` ${paint.dim(key)} ${paint.bold(label.padEnd(LABEL_WIDTH))}` }}</Text>
        <Text v-if="name === 'play'" :color="colourAt(index)">{{ `< ${menu.modeSetting.value} >` }}</Text>
        <Text :dim="index !== menu.cursor || name === 'play'">{{ clip(detail, width - ENTRY_INDENT) }}</Text>
      </Text>
      <template v-if="name === 'play' && isRoomy">
        <Text dim>{{ summary }}</Text>
        <Text />
      </template>
    </template>
  </Box>
</template>
