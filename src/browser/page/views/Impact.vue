<!-- The mark that stays where the snake crashed. The canvas would cut it off at the board's edge. -->
<script setup lang="ts">
import type { BoardSize } from '../../../app/host.ts'
import { FULL_TURN, type Point } from '../art/geometry.ts'

const CORNERS = 16
const STAR = Array.from({ length: CORNERS }, (_, corner) => {
  const [radius, angle] = [corner % 2 ? 0.28 : 0.52, FULL_TURN * corner / CORNERS]
  return `${radius * Math.cos(angle)},${radius * Math.sin(angle)}`
}).join(' ')

defineProps<{ at: Point, size: BoardSize }>()
</script>

<template>
  <svg :viewBox="`-0.5 -0.5 ${size.cols} ${size.rows}`">
    <polygon :points="STAR" :transform="`translate(${at.x} ${at.y})`" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  inset: 0;
  z-index: 1;
  overflow: visible;
  fill: #ffc531;
  stroke: #e02d3c;
  stroke-width: 0.09;
  pointer-events: none;
}
</style>
