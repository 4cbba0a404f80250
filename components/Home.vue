<script setup lang="ts">
import { TBox, TText } from '@temir/core'
import { computed } from 'vue'
import { describeSize, fitsIn, windowNeededFor } from '../src/terminal/size.ts'
import { useContext } from './context.ts'
import MazePreview from './MazePreview.vue'
import Menu from './Menu.vue'
import Title from './Title.vue'

const { game: { menu: { preview, blurb } }, theme, size } = useContext()

const isRoomy = computed(() => size.value.columns >= 62 && size.value.rows >= 22)
const hasBorder = computed(() => size.value.columns >= 44 && size.value.rows >= 14)
const isTooLarge = computed(() => !fitsIn(size.value, preview.value.options))
const warning = computed(() => `needs a ${describeSize(windowNeededFor(preview.value.options))} window`)
</script>

<template>
  <TBox>
    <!-- Temir cannot take a border off a box, so the key makes a new one. -->
    <TBox :key="String(hasBorder)" :border-style="hasBorder ? theme.frame : undefined" border-color="green" :padding-x="Number(hasBorder)">
      <TBox :width="isRoomy ? 58 : 40" flex-direction="column" align-items="center">
        <TBox :margin-y="Number(isRoomy)">
          <Title :is-large="isRoomy" />
        </TBox>
        <TBox :height="isRoomy ? 9 : 7">
          <Menu :is-roomy="isRoomy" />
          <TBox>
            <MazePreview v-if="preview.options.walls?.length" :setup="preview" :step="isRoomy ? 1 : 2" />
            <TBox v-else />
          </TBox>
        </TBox>
        <TBox :margin-top="Number(isRoomy)">
          <TText :color="isTooLarge ? 'yellow' : undefined">{{ isTooLarge && !isRoomy ? `This ${warning}` : isTooLarge ? `${blurb} (${warning})` : blurb }}</TText>
        </TBox>
      </TBox>
    </TBox>
  </TBox>
</template>
