<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import { TSizedText } from '../src/terminal/temir.ts'
import Block from './Block.vue'
import { edgeLine } from './board.ts'
import { useBoard } from './useBoard.ts'

const props = defineProps<{ topCaption?: string, bottomCaption?: string }>()
const { rules, edge, rows } = useBoard()

// The border is text as well: a TBox border would add a third to the cost of each frame.
const top = computed(() => edgeLine(edge.value, 'top', props.topCaption))
const bottom = computed(() => edgeLine(edge.value, 'bottom', props.bottomCaption))
const cells = computed(() => rows.value.map(row => row.join('')).join('\n'))
</script>

<template>
  <TBox flex-direction="column" align-items="center">
    <Block :lines="[top]" />
    <!-- Only this slot reads `cells`, so a tick renders one component and no box around it. -->
    <TSizedText :width="2 * rules.cols + 2" :height="rules.rows">{{ cells }}</TSizedText>
    <Block :lines="[bottom]" />
  </TBox>
</template>
