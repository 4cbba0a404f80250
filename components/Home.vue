<script setup lang="ts">
import { TBox, TText } from '@temir/core'
import { computed } from 'vue'
import { describeSize, fitsIn, windowNeededFor } from '../src/terminal/size.ts'
import { useContext } from './context.ts'
import MazePreview from './MazePreview.vue'
import Menu from './Menu.vue'
import Title from './Title.vue'

// Largest first. Yoga lays out a box of known size once, and any other several times over.
const LAYOUTS = [
  { width: 62, height: 20, menuHeight: 9, isRoomy: true, hasBorder: true },
  { width: 44, height: 12, menuHeight: 7, isRoomy: false, hasBorder: true },
  { width: 40, height: 10, menuHeight: 7, isRoomy: false, hasBorder: false },
]
const HEADER_AND_FOOTER = 2

const { game: { menu: { preview, blurb } }, theme, size } = useContext()

const layout = computed(() => LAYOUTS.find(({ width, height }) => width <= size.value.columns && height + HEADER_AND_FOOTER <= size.value.rows)!)
const warning = computed(() => {
  const board = preview.value.options
  return fitsIn(size.value, board) ? null : `This needs a ${describeSize(windowNeededFor(board))} window`
})
</script>

<template>
  <TBox :width="layout.width" :height="layout.height">
    <!-- Temir cannot take a border off a box, so the key makes a new box. -->
    <TBox
      :key="layout.width" :width="layout.width" :height="layout.height"
      :border-style="layout.hasBorder ? theme.frame : undefined" border-color="green"
      flex-direction="column" align-items="center" justify-content="space-between" :padding-top="Number(layout.isRoomy)"
    >
      <Title :is-large="layout.isRoomy" />
      <TBox :width="layout.width - 2" :height="layout.menuHeight" justify-content="center">
        <Menu :is-roomy="layout.isRoomy" />
        <MazePreview v-if="preview.options.walls" :setup="preview" :step="layout.isRoomy ? 1 : 2" />
        <TBox v-else />
      </TBox>
      <TText :color="warning ? 'yellow' : undefined">{{ warning ?? blurb }}</TText>
    </TBox>
  </TBox>
</template>
