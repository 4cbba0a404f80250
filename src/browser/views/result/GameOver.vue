<!-- The result's card. Its place is fixed: under the board on an upright phone, and otherwise over it. -->
<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { controlsOf } from '../../../app/controls/index.ts'
import { isUpright } from '../../tab/quarter-turn.ts'
import { injectGame } from '../context.ts'
import { useTouch } from '../useTouch.ts'
import Result from './Result.vue'

const game = injectGame()
const { isTouchFirst } = useTouch()

/** What Enter does. A guest in a live game has to wait for the host. */
const onward = computed(() => controlsOf(game).find(({ keys }) => keys.includes('enter')))

// The focus goes to the card and not to its button, so that a late Space for pause cannot start the next game.
useFocus(useTemplateRef<HTMLElement>('result'), { initialValue: true, preventScroll: true })
</script>

<template>
  <div class="over" :class="{ upright: isUpright }">
    <Result ref="result" :verdict="game.verdict!" role="dialog" aria-label="Result" tabindex="-1">
      <button v-if="onward" class="primary" @click="onward.run('enter')">
        {{ onward.label === 'again' ? 'Play again' : `Next ${game.round!.hasNextRound ? 'round' : 'stage'}` }}
        <kbd v-if="!isTouchFirst">Enter</kbd>
      </button>
    </Result>
  </div>
</template>

<style scoped>
/* All of the screen above the footer's note and its last row. */
.over {
  position: fixed;
  inset: 0.4rem 0.4rem calc(var(--note) + var(--target) + 0.3rem);
  z-index: 1;
  display: flex;
  align-items: center;
  justify-content: center;
  pointer-events: none;
}

.upright {
  align-items: end;
}

.card {
  width: 24rem;
  max-height: 100%;
  overflow: hidden auto;
  outline: none;
  pointer-events: auto;
  animation: arrive 0.15s ease-out;
}

/* The button stays in sight even if a message to copy makes the card scroll. */
.primary {
  position: sticky;
  bottom: 0;
  flex: 1 0 auto;
}

@keyframes arrive {
  from { opacity: 0; }
}
</style>
