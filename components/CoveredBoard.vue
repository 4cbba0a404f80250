<!-- The board with a panel over it, in the half that the head is not in. -->
<script setup lang="ts">
import { TBox } from '@temir/core'
import { computed } from 'vue'
import Block from './Block.vue'
import { edgeLine } from './board.ts'
import { useContext } from './context.ts'
import { useBoard } from './useBoard.ts'

const props = defineProps<{ panelCols: number, panelRows: number }>()
const { scene } = useContext().game
const board = useBoard()

const parts = computed(() => {
  const { game } = scene.value!
  const half = Math.floor(game.rows / 2)
  const margin = Math.floor((half - props.panelRows) / 2)
  const top = game.head[1] < game.rows / 2 ? game.rows - margin - props.panelRows : margin
  const left = 1 + Math.floor((game.cols - props.panelCols) / 2)
  const rows = board.rows.value
  const beside = rows.slice(top, top + props.panelRows)
  const join = (cells: string[]) => cells.join('')
  return {
    above: [edgeLine(board.edge.value, 'top'), ...rows.slice(0, top).map(join)],
    left: beside.map(cells => join(cells.slice(0, left))),
    right: beside.map(cells => join(cells.slice(left + props.panelCols))),
    below: [...rows.slice(top + props.panelRows).map(join), edgeLine(board.edge.value, 'bottom')],
  }
})
</script>

<template>
  <TBox flex-direction="column">
    <Block :lines="parts.above" />
    <!-- Right to left, because Temir shifts whatever it draws to the right of an emoji. -->
    <TBox flex-direction="row-reverse">
      <Block :lines="parts.right" />
      <TBox :width="2 * panelCols" :height="panelRows">
        <slot />
      </TBox>
      <Block :lines="parts.left" />
    </TBox>
    <Block :lines="parts.below" />
  </TBox>
</template>
