<!-- Four arrows for a thumb, in the colour of the player's snake. They fill all the room that they are given. -->
<script setup lang="ts">
import { DIRECTIONS } from '../../../engine/directions.ts'
import type { Direction } from '../../../engine/types.ts'
import { colourOf } from '../../art/skin.ts'
import { usePalette } from '../board/usePalette.ts'

defineProps<{ seat: number }>()
defineEmits<{ steer: [direction: Direction] }>()
const palette = usePalette()
</script>

<template>
  <div class="pad" :style="{ '--colour': colourOf(palette.snakes[seat], 0, 0) }">
    <button
      v-for="(direction, way) in DIRECTIONS" :key="direction" :style="{ gridArea: direction }"
      :aria-label="`steer ${direction}`" @click="$emit('steer', direction)"
    >
      <svg viewBox="-6 -6 12 12"><path d="M0 4V-4M-4 0 0-4 4 0" :transform="`rotate(${90 * way})`" /></svg>
    </button>
  </div>
</template>

<style scoped>
.pad {
  --strength: 22%;
  /* Draws the pad over the board's shadow. */
  position: relative;
  display: grid;
  grid-template: 'left up right' 1fr 'left down right' 1fr / 1fr 1fr 1fr;
  gap: 5px;
}

/* In a room full of phones, the pad says which snake is yours. */
.live {
  --strength: 100%;
  color: #10202b;
}

.pad button {
  display: grid;
  place-content: center;
  min-height: max(var(--target), 6dvh);
  padding: 0;
  border: 2px solid var(--colour);
  border-radius: 1rem;
  background: color-mix(in srgb, var(--colour) var(--strength), var(--card));
}

.pad button:active {
  filter: brightness(0.8);
}

svg {
  width: 2rem;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}

/* Under a turned board, a small phone has room for only one row. */
@media (orientation: portrait) and (height < 640px) {
  .tall .pad { grid-template: 'left up down right' 1fr / 1fr 1fr 1fr 1fr; }
}

@media (orientation: landscape) {
  .pad { grid-template: '. up .' 1fr 'left up right' 1fr 'left down right' 1fr '. down .' 1fr / 1fr 1fr 1fr; }
}
</style>
