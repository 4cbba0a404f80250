<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import type { Scene } from '../composables/scene.ts'
import Block from './Block.vue'
import { edgeLine, rowsOf } from './board.ts'
import { useContext } from './context.ts'

const props = defineProps<{ scene: Scene, topCaption?: string, bottomCaption?: string }>()
const { theme } = useContext()

// The border is text as well: a TBox border would add a third to the cost of each frame.
const top = computed(() => edgeLine(props.scene.game, theme.value, 'top', props.topCaption))
const bottom = computed(() => edgeLine(props.scene.game, theme.value, 'bottom', props.bottomCaption))
const rows = computed(() => rowsOf(props.scene, theme.value).map(cells => cells.join('')))
const edges = computed(() => ({ top: [top.value], bottom: [bottom.value] }))
</script>

<template>
  <TBox flex-direction="column" align-items="center">
    <Block :lines="edges.top" />
    <Block :lines="rows" :width="2 * scene.game.cols + 2" />
    <Block :lines="edges.bottom" />
  </TBox>
</template>
