<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { press } from '../../../app/controls/index.ts'
import { steeringOf } from '../../../app/controls/keys.ts'
import { namesOf } from '../../../app/round/seats.ts'
import { tagsOf } from '../../../app/board/tags.ts'
import type { Direction } from '../../../engine/types.ts'
import Board from '../board/Board.vue'
import { injectGame } from '../context.ts'
import GameOver from '../result/GameOver.vue'
import SwipeZones from './SwipeZones.vue'
import Timeline from './Timeline.vue'
import { useSwipe } from './useSwipe.ts'
import { useTouch } from '../useTouch.ts'

const game = injectGame()
const isPaused = computed(() => game.screen.name === 'playing' && game.round?.phase.name === 'paused')

const isSteered = computed(() => game.screen.name === 'playing' && game.round!.steeredSeats.length > 0)
const people = computed(() => game.round && !game.replay ? game.round.steeredSeats.length : 0)

const { hasTouch, isTouchFirst } = useTouch()
const isShared = computed(() => hasTouch.value && people.value > 1)
const zones = useTemplateRef('swipeZones')

/** A phone has no keys, so its tags name none. */
const tags = computed(() => {
  return tagsOf(game).map(({ seat, text }) => {
    return { seat, text: isTouchFirst.value && seat !== null ? namesOf(game.scene!.setup.match!)[seat] : text }
  })
})

/** A swipe presses the key that steers this person's snake in this direction. */
function onSwipe(direction: Direction, start: PointerEvent): void {
  if (!isSteered.value)
    return
  const person = zones.value?.personAt(start) ?? 0
  const steering = [...steeringOf(game.menu.keys, people.value)]
  const [key] = steering.find(([, way]) => way.person === person && way.direction === direction)!
  press(game, key)
}

useSwipe(useTemplateRef<HTMLElement>('stage'), onSwipe)
</script>

<template>
  <main
    ref="stage"
    class="stage"
    :class="{ steered: isSteered, shared: isShared }"
    @touchmove="isSteered && $event.preventDefault()"
  >
    <SwipeZones v-if="isShared" ref="swipeZones" :seating="game.round!" :is-steered />
    <Board :scene="game.scene!" :is-paused="isPaused" :tags="tags">
      <b v-if="game.round?.phase.name === 'countdown'" class="countdown" aria-hidden="true">
        {{ game.round.phase.count }}
      </b>
    </Board>
    <GameOver v-if="game.screen.name === 'over'" />
    <Timeline v-if="game.replay" :replay="game.replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
}

/*
 * Fingers only steer here: they do not zoom or select. The template also cancels `touchmove`, because Chromium
 * would still take a quick swipe for a fling, and use the next tap to stop it.
 */
.steered {
  touch-action: none;
  user-select: none;
}

.countdown {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  font-size: 6rem;
  opacity: 0.45;
}

/* The margins of a shared board leave room for the labels of the swipe zones. */
@media (orientation: portrait) {
  .room { align-content: start; }
  .shared .room { align-content: center; margin: 4.5rem 0.8rem; }
}

@media (orientation: landscape) {
  .shared .room { margin: 0.8rem 8rem; }
}
</style>
