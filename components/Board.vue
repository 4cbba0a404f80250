<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { TSizedText } from '../src/terminal/temir.ts'
import Block from './Block.vue'
import { edgeLine, rowsOf } from './board.ts'
import { useContext } from './context.ts'

const props = defineProps<{ topCaption?: string, bottomCaption?: string }>()
const { game: { scene, board }, theme } = useContext()

// The border is text as well: a TBox border would add a third to the cost of each frame.
const top = computed(() => edgeLine(scene.value!.game, theme.value, 'top', props.topCaption))
const bottom = computed(() => edgeLine(scene.value!.game, theme.value, 'bottom', props.bottomCaption))
const cells = computed(() => rowsOf(scene.value!, theme.value).map(row => row.join('')).join('\n'))
</script>

<template>
  <TBox flex-direction="column" align-items="center">
    <Block :lines="[top]" />
    <!-- Only this slot reads `cells`, so a tick renders one component and no box around it. -->
    <TSizedText :width="2 * board!.cols + 2" :height="board!.rows">{{ cells }}</TSizedText>
    <Block :lines="[bottom]" />
  </TBox>
</template>
