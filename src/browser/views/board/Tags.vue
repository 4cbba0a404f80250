<!-- The labels on a board. Each is given exactly the box that was found for it. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '../../../app/board/snapshot.ts'
import { placeTags, type Rectangle, type Tag } from '../../../app/board/tags.ts'
import type { Cell } from '../../../engine/types.ts'
import Swatch from './Swatch.vue'

/** Tags are placed on a grid of this many CSS pixels. */
const UNIT = 4
/** In font sizes. */
const TAG = { height: 1.7, padding: 1.2, swatch: 2 }

const { tags, snapshot, cellSize, room } = defineProps<{
  tags: Tag[]
  snapshot: Snapshot
  /** In CSS pixels, as is `room`, which has the board in its middle. */
  cellSize: number
  room: { width: number, height: number }
}>()

const ruler = document.createElement('canvas').getContext('2d')!

function sizeOf({ seat, text }: Tag) {
  const { fontSize, fontFamily } = getComputedStyle(document.body)
  const em = Number.parseFloat(fontSize)
  ruler.font = `bold ${fontSize} ${fontFamily}`
  const width = ruler.measureText(text).width + em * (TAG.padding + (seat === null ? 0 : TAG.swatch))
  return { width: Math.ceil(Math.min(width, room.width - 2 * UNIT) / UNIT), height: Math.ceil(em * TAG.height / UNIT) }
}

function rectangleOf([x, y]: Cell): Rectangle {
  const [left, top] = [x, y].map(at => Math.floor(at * cellSize / UNIT))
  const [right, bottom] = [x, y].map(at => Math.ceil((at + 1) * cellSize / UNIT))
  return { left, top, width: right - left, height: bottom - top }
}

const placed = computed(() => {
  const [boardWidth, boardHeight] = [snapshot.ground.cols * cellSize, snapshot.ground.rows * cellSize]
  const left = Math.ceil((boardWidth - room.width) / 2 / UNIT)
  const right = Math.floor((boardWidth + room.width) / 2 / UNIT)
  const bounds = { left, top: 0, width: right - left, height: Math.floor(boardHeight / UNIT) }
  return placeTags(tags, snapshot, { bounds, rectangleOf, sizeOf })
})

const pixels = (units: number) => `${units * UNIT}px`
</script>

<template>
  <b
    v-for="{ seat, text, left, top, width, height } in placed" :key="seat ?? text" class="tag card"
    :class="{ news: seat === null }"
    :style="{ left: pixels(left), top: pixels(top), width: pixels(width), '--height': pixels(height) }"
  >
    <Swatch v-if="seat !== null" :seat="seat" /> <bdi>{{ text }}</bdi>
  </b>
</template>

<style scoped>
.tag {
  position: absolute;
  height: var(--height);
  overflow: hidden;
  line-height: calc(var(--height) - 2px);
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
  /* A shadow would dim the snake beside it. */
  box-shadow: none;
}

.news {
  color: #10202b;
  background: #ffe596;
}
</style>
