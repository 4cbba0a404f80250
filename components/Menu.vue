<!-- A page of Home's settings. -->
<script setup lang="ts">
import { headingOf } from '../src/app/home/entries.ts'
import { Box, Text } from '../src/terminal/index.ts'
import { clipName } from '../src/terminal-layout/clip-name.ts'
import { useContext } from './context.ts'

/** The pointer, the label, and the brackets around the value. */
const MARGIN = 12

defineProps<{ width: number, isRoomy: boolean }>()
const { game: { menu }, theme, colours } = useContext()
</script>

<template>
  <Box :width="width" flex-direction="column">
    <Text v-if="menu.page" bold>{{ `  ${headingOf(menu.page, menu.modeSetting.value)}` }}</Text>
    <Text v-if="isRoomy" />
    <Text v-for="({ name, label, value, values, details }, row) in menu.settings" :key="name" separator=" ">
      <Text :color="colours.accent">{{ row === menu.cursor ? theme.pointer : ' ' }}</Text>
      <Text :width="5" :dim="row !== menu.cursor">{{ label }}</Text>
      <Text :color="row === menu.cursor ? colours.accent : undefined">
        {{ `< ${clipName(value, values, width - MARGIN)} >` }}
      </Text>
      <Text dim>{{ details[value] }}</Text>
    </Text>
  </Box>
</template>
