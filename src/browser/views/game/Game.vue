<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { bannerOf, tagsOf } from '../../../app/board/tags.ts'
import { press } from '../../../app/controls/index.ts'
import { namesOf } from '../../../app/round/seats.ts'
import { asShown, keyToSteer } from '../../tab/quarter-turn.ts'
import Board from '../board/Board.vue'
import { injectGame } from '../context.ts'
import GameOver from '../result/GameOver.vue'
import SwipeZones from './SwipeZones.vue'
import Timeline from './Timeline.vue'
import { useSwipe } from './useSwipe.ts'
import { useTouch } from '../useTouch.ts'

const SWIPE_HINT = { seat: null, text: 'Swipe anywhere to steer' }

const game = injectGame()
const snapshot = computed(() => asShown(game.snapshot!))
const banner = computed(() => bannerOf(game))
const isPaused = computed(() => game.screen.name === 'playing' && game.round?.phase.name === 'paused')

const people = computed(() => game.round && !game.replay ? game.round.steeredSeats.length : 0)
const isSteered = computed(() => game.screen.name === 'playing' && people.value > 0)

const { hasTouch, isTouchFirst } = useTouch()
const isShared = computed(() => hasTouch.value && people.value > 1)
const zones = useTemplateRef('swipeZones')
const hasSwiped = ref(false)

const tags = computed(() => {
  const isStart = isSteered.value && snapshot.value.ticks === 0 && game.round!.phase.name !== 'running'
  const hint = isStart && isTouchFirst.value && !isShared.value && !hasSwiped.value ? [SWIPE_HINT] : []
  // A phone has no keys, so its tags name none.
  return [...tagsOf(game), ...hint].map(({ seat, text }) => {
    return { seat, text: isTouchFirst.value && seat !== null ? namesOf(game.scene!.setup.match!)[seat] : text }
  })
})

useSwipe((direction, start) => {
  if (!isSteered.value)
    return
  hasSwiped.value = true
  press(game, keyToSteer(game, zones.value?.personAt(start) ?? 0, direction))
})

// In spite of `touch-action`, Chromium would take a quick swipe for a fling, and use the next tap to stop it.
useEventListener('touchmove', event => isSteered.value && event.preventDefault(), { passive: false })
</script>

<template>
  <main class="stage" :class="{ steered: isSteered, shared: isShared }">
    <SwipeZones v-if="isShared" ref="swipeZones" :seating="game.round!" :is-steered />
    <Board :snapshot :interval-ms="game.scene!.intervalMs" :is-paused :is-blinking="game.isBlinking" :tags>
      <b v-if="banner" class="banner" :class="{ word: isPaused }" aria-hidden="true">{{ banner }}</b>
      <p class="announcements" role="status">
        <b v-for="{ kind, text } in snapshot.announcements" :key="text" :class="{ gold: kind !== 'speed' }">
          {{ text }}
        </b>
      </p>
    </Board>
    <GameOver v-if="game.screen.name === 'over' && !game.isHolding" />
    <Timeline v-if="game.replay" :replay="game.replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: grid;
  grid-template: 1fr / minmax(0, 1fr);
}

/* Fingers only steer: they do not zoom or select. */
:global(#app:has(.steered)) {
  touch-action: none;
  user-select: none;
}

/* These lie beneath the snakes and the food, and the walls show through them. */
.banner,
.announcements {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  overflow: hidden;
  line-height: 1.1;
  text-align: center;
}

.banner { font-size: 60cqmin; opacity: 0.35; }
.banner.word { font-size: min(22cqw, 40cqh); }
.announcements { align-content: start; padding-top: 8cqh; font-size: max(1.2rem, 9cqmin); opacity: 0.8; }
.announcements b { animation: pop 0.25s ease-out; }

@keyframes pop {
  from { scale: 0.5; }
}

/* The margins of a shared board leave room for the labels of the swipe zones. */
@media (orientation: portrait) {
  .room { align-content: start; }
  .shared .room { align-content: center; margin: 3rem 0.8rem; }
}

@media (orientation: landscape) {
  .shared .room { margin: 0.8rem 8rem; }
}
</style>
