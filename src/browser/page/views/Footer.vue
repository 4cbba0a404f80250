<!-- The keys that work now, each as a button. The arrows, pause and quit have places that nothing else takes. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../../../app/controls/index.ts'
import { noteOf } from '../../../app/note.ts'
import Arrows from './Arrows.vue'
import { injectGame } from './context.ts'
import ControlButton from './ControlButton.vue'

const game = injectGame()

function placeFor({ keys, label }: Control): 'arrows' | 'pause' | 'quit' | 'others' {
  if (keys.includes('up') || keys.includes('left'))
    return 'arrows'
  // A game starts where it is then paused.
  if (keys.includes('space') || (label === 'start' && game.round))
    return 'pause'
  return label === 'quit' ? 'quit' : 'others'
}

const controls = computed(() => controlsOf(game).filter(({ label }) => label !== null))
const controlsAt = (place: string) => controls.value.filter(control => placeFor(control) === place)
</script>

<template>
  <footer>
    <Arrows :controls="controlsAt('arrows')" class="arrows" />
    <div v-for="place in ['pause', 'others', 'quit']" :key="place" :class="place" :style="{ gridArea: place }">
      <b v-if="place === 'others' && noteOf(game)" role="status">{{ noteOf(game)!.text }}</b>
      <ControlButton v-for="(control, index) in controlsAt(place)" :key="index" :control="control" />
    </div>
  </footer>
</template>

<style scoped>
footer {
  /* Above the board's shadow. */
  position: relative;
  display: grid;
  grid-template: 'arrows pause others quit' minmax(var(--target), auto) / auto 7rem 1fr 7rem;
  align-items: end;
  width: min(100%, 60rem);
  margin: 0.2rem auto 0;
  white-space: nowrap;
}

.arrows {
  grid-area: arrows;
}

.pause,
.others,
.quit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

.pause > * {
  width: 7rem;
}

.quit {
  justify-content: end;
}

b {
  margin-right: 0.3rem;
  padding: 0.25rem 0.7rem;
  border-radius: 1rem;
  overflow-wrap: anywhere;
  white-space: normal;
  color: #2b1d00;
  background: #f0b020;
}

/* There is room for the longest list, so that the board keeps its size when the keys change. */
@media (width < 800px) {
  footer {
    grid-template: 'others others quit' minmax(var(--target), auto) 'arrows pause pause' auto / auto 1fr 7rem;
  }
}

@media (width < 560px) {
  footer {
    grid-template-rows: minmax(calc(2 * var(--target)), auto) auto;
  }

  .pause {
    justify-content: end;
  }
}
</style>
