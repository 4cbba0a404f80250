<!-- The board in play, at Game over and in a replay. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { bannerOf, tagsOf } from '../../../app/board/tags.ts'
import { press } from '../../../app/controls/index.ts'
import { isUnderWay } from '../../../app/round/phase.ts'
import { namesOf } from '../../../app/round/seats.ts'
import type { Direction } from '../../../engine/types.ts'
import { hasTouch, isTouchFirst, isUpright } from '../../tab/device.ts'
import { asShown, keyToSteer } from '../../tab/quarter-turn.ts'
import Board from '../board/Board.vue'
import { injectGame } from '../context.ts'
import GameOver from '../result/GameOver.vue'
import Pad from './Pad.vue'
import SwipeZones from './SwipeZones.vue'
import Timeline from './Timeline.vue'
import { useSwipe } from './useSwipe.ts'

const SWIPE_HINT = { seat: null, text: 'Swipe anywhere to steer' }

const game = injectGame()
const snapshot = computed(() => asShown(game, game.snapshot!))
const shape = computed(() => snapshot.value.ground.cols / snapshot.value.ground.rows)
const banner = computed(() => bannerOf(game))
const isPaused = computed(() => game.screen.name === 'playing' && game.round?.phase.name === 'paused')

const people = computed(() => game.round && !game.replay ? game.round.steeredSeats.length : 0)
const isSteered = computed(() => game.screen.name === 'playing' && people.value > 0)

const hasCard = computed(() => game.screen.name === 'over' && !game.isHolding)
const isShared = computed(() => hasTouch.value && people.value > 1 && !hasCard.value)
const hasPad = computed(() => isTouchFirst.value && people.value === 1 && !hasCard.value)
const zones = useTemplateRef('swipeZones')
const hasSteered = ref(false)

const tags = computed(() => {
  const isStart = isSteered.value && !game.live && snapshot.value.ticks === 0 && game.round!.phase.name !== 'running'
  const hint = isStart && isTouchFirst.value && !isShared.value && !hasSteered.value ? [SWIPE_HINT] : []
  return [...tagsOf(game), ...hint].flatMap(({ seat, text }) => {
    if (!isTouchFirst.value || seat === null)
      return { seat, text }
    // A phone has no keys, so its tags name none. More than four would hide its board, so the header names the others.
    const names = namesOf(game.scene!.setup.match!)
    return names.length <= 4 || game.round?.steeredSeats.includes(seat) ? { seat, text: names[seat] } : []
  })
})

function steer(direction: Direction, person = 0): void {
  hasSteered.value ||= isSteered.value
  if (isSteered.value)
    press(game, keyToSteer(game, person, direction))
}

useSwipe((direction, start) => steer(direction, zones.value?.personAt(start)))

// Turning the phone turns the board, and the player needs a moment to find the snake again.
watch(isUpright, () => game.round && isUnderWay(game.round.phase) && game.pause('blur'))

// In spite of `touch-action`, Chromium would take a quick swipe for a fling, and use the next tap to stop it.
useEventListener('touchmove', event => isSteered.value && event.preventDefault(), { passive: false })
</script>

<template>
  <main class="stage" :class="{ steered: isSteered, shared: isShared, tall: shape < 1 }" :style="{ '--shape': shape }">
    <SwipeZones v-if="isShared" ref="swipeZones" :round="game.round!" />
    <Board :snapshot :interval-ms="game.scene!.intervalMs" :is-paused :is-blinking="game.isBlinking" :tags>
      <b v-if="banner" class="banner" :class="{ word: isPaused }" aria-hidden="true">{{ banner }}</b>
      <p class="announcements" role="status">
        <b v-for="{ kind, text } in snapshot.announcements" :key="text" :class="{ gold: kind !== 'speed' }">
          {{ text }}
        </b>
      </p>
    </Board>
    <Pad v-if="hasPad" class="panel" :class="{ live: game.live }" :seat="game.round!.steeredSeats[0]" @steer="steer" />
    <GameOver v-if="hasCard" :class="isTouchFirst || isUpright ? 'panel' : 'floating'" />
    <Timeline v-if="game.replay" :replay="game.replay" />
  </main>
</template>

<style scoped>
.stage {
  position: relative;
  display: flex;
  flex-direction: column;
}

.room {
  flex: 1;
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

/* On a phone, the pad or the card is a panel beside the board. A shared board leaves room for its zones' labels. */
@media (orientation: portrait) {
  .room { align-content: start; }
  .room:has(+ .panel) { flex: 0 1 auto; min-height: 25%; aspect-ratio: var(--shape); }
  .panel { flex: 1 0 auto; max-height: 70%; }
  .shared .room { align-content: center; margin: 3rem 0.8rem; }
}

@media (orientation: landscape) {
  .stage:has(> .panel) { flex-direction: row-reverse; }
  .panel { width: clamp(14rem, 38vw, 22rem); }
  .panel:has(ol) { width: clamp(17rem, 38vw, 22rem); }
  .pad { align-self: center; height: min(100% - 0.4rem, 34vw, 20rem); margin-right: 0.5rem; }
  .shared .room { margin: 0.8rem 8rem; }
}
</style>
