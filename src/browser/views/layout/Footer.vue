<!-- The keys that work now, each as a button. The arrows, pause and quit have fixed places. -->
<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { type Control, controlsOf } from '../../../app/controls/index.ts'
import { noteOf } from '../../../app/status/footer-note.ts'
import { isGameScreen } from '../../../app/screen.ts'
import Arrows from './Arrows.vue'
import { injectGame } from '../context.ts'
import ControlButton from './ControlButton.vue'
import { useMovedButtons } from './useMovedButtons.ts'
import { useTouch } from '../useTouch.ts'

type FooterPlace = 'arrows' | 'pause' | 'quit' | 'others'

const game = injectGame()
useMovedButtons(useTemplateRef<HTMLElement>('footer'))

const { hasTouch, isTouchFirst } = useTouch()
const isUpright = useMediaQuery('(orientation: portrait)')

/** On a touch screen, only a lone player needs arrows. Menus are tapped, and several players swipe. */
const isOnePlayer = computed(() => {
  const { screen, round } = game
  return isGameScreen(screen) && round?.steeredSeats.length === 1
})
const hasPad = computed(() => hasTouch.value && isUpright.value && isOnePlayer.value)
const hasArrows = computed(() => !isTouchFirst.value || isOnePlayer.value)

function placeFor({ id, keys }: Control): FooterPlace {
  if (keys.includes('up') || keys.includes('left'))
    return 'arrows'
  // One button starts, pauses and resumes a game.
  if (id === 'pause' || (id === 'start' && game.round))
    return 'pause'
  return id === 'quit' ? 'quit' : 'others'
}

const isListed = ({ label, isOnScreen }: Control) => label !== null && !(isOnScreen && isTouchFirst.value)
const controls = computed(() => controlsOf(game).filter(isListed))
const controlsAt = (place: FooterPlace) => controls.value.filter(control => placeFor(control) === place)
const note = computed(() => noteOf(game)?.text)
</script>

<template>
  <footer ref="footer" :class="{ 'has-pad': hasPad, 'one-row': !hasArrows && !game.scene }">
    <Arrows v-if="hasArrows" :controls="controlsAt('arrows')" :is-pad="hasPad" class="arrows" />
    <div class="pause">
      <ControlButton v-if="controlsAt('pause').length > 0" :control="controlsAt('pause')[0]" />
    </div>
    <div class="others">
      <b v-if="note" role="status">{{ note }}</b>
      <!-- Keyed by ID, so that a focused or pressed button never turns into another control. -->
      <ControlButton v-for="control in controlsAt('others')" :key="control.id" :control="control" />
    </div>
    <div class="quit">
      <ControlButton v-for="control in controlsAt('quit')" :key="control.id" :control="control" />
    </div>
  </footer>
</template>

<style scoped>
footer {
  /* Draws the footer over the board's shadow. */
  position: relative;
  display: grid;
  grid-template: 'arrows pause others quit' minmax(var(--target), auto) / auto 7rem 1fr 7rem;
  align-items: end;
  width: min(100%, 60rem);
  margin: 0.2rem auto 0;
  white-space: nowrap;
}

.arrows { grid-area: arrows; }
.pause { grid-area: pause; }
.others { grid-area: others; }
.quit { grid-area: quit; }

.pause,
.others,
.quit {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
}

/* Also while it is empty, or the board would move at Game over. */
.pause {
  min-height: var(--target);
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

/* The rows are as high as the longest list of buttons needs, so that the board keeps its size when the list changes. */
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

/* The pad lies under the left thumb and pause under the right, on a tablet too. */
.has-pad {
  grid-template-areas: 'others others quit' 'arrows pause pause';
  grid-template-columns: auto 1fr 7rem;
}

.has-pad .pause {
  justify-content: end;
}

/* A menu on a touch screen has neither arrows nor pause. */
.one-row {
  grid-template: 'others pause quit' minmax(var(--target), auto) / 1fr auto auto;
}
</style>
