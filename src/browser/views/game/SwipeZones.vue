<!-- When several people share a touch screen, each swipes in a zone of their own. The zones lie behind the board. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Round } from '../../../app/model.ts'
import { colourOf } from '../../art/skin.ts'
import { isUpright } from '../../tab/device.ts'
import { asShown, startOf } from '../../tab/quarter-turn.ts'
import Swatch from '../board/Swatch.vue'
import { usePalette } from '../board/usePalette.ts'
import { injectGame } from '../context.ts'

const { round } = defineProps<{ round: Round }>()
const game = injectGame()
const zones = useTemplateRef<HTMLElement>('container')
const palette = usePalette()

const colourAt = (seat: number) => colourOf(palette.value.snakes[seat], 0, 0)

/** The seat of each zone, row by row. A person gets the zone in which their snake starts. */
const seats = computed(() => {
  const { snakes } = asShown(game, startOf(round.setup))
  const along = (axis: 0 | 1) => (a: number, b: number) => snakes[a].body[0][axis] - snakes[b].body[0][axis]
  const fromTop = round.steeredSeats.toSorted(along(1))
  const inFirstRow = fromTop.length === 2 && isUpright.value ? 1 : 2
  return [fromTop.slice(0, inFirstRow), fromTop.slice(inFirstRow)].flatMap(row => row.sort(along(0)))
})

/** The index of the person whose zone holds a point of the viewport. */
function personAt({ x, y }: PointerEvent): number {
  const boxes = Array.from(zones.value!.children, zone => zone.getBoundingClientRect())
  const zone = Math.max(0, boxes.findLastIndex(({ left, top }) => x >= left && y >= top))
  return round.steeredSeats.indexOf(seats.value[zone])
}

defineExpose({ personAt })
</script>

<template>
  <div ref="container" class="zones">
    <p v-for="seat in seats" :key="seat" class="zone" :style="{ '--colour': colourAt(seat) }">
      <b><Swatch :seat="seat" /> {{ round.names[seat] }}</b>
      <small>Swipe here</small>
    </p>
  </div>
</template>

<style scoped>
.zones {
  position: absolute;
  inset: 0;
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-rows: 1fr;
  gap: 0.3rem;
}

.zone {
  display: grid;
  padding: 0.2rem 0.8rem;
  border: 2px solid var(--colour);
  border-radius: 1rem;
  text-align: center;
  background: color-mix(in srgb, var(--colour) 18%, transparent);
}

/* Three or four people sit in two rows. */
.zones:has(.zone:nth-child(3)) {
  grid-template-columns: 1fr 1fr;
}

.zone:nth-child(3):last-child {
  grid-column: 1 / -1;
}

/* Each label goes to the outer end of its zone, which the board leaves free. */
@media (orientation: portrait) {
  .zone { place-content: start center; }
  .zone:last-child, .zone:nth-child(3) { align-content: end; }
}

@media (orientation: landscape) {
  .zones { grid-template-columns: 1fr 1fr; }
  .zone { place-content: center start; }
  .zone:nth-child(even) { justify-content: end; }
}
</style>
