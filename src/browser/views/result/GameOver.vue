<!-- The result card, placed where it covers no crash. -->
<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { controlsOf } from '../../../app/controls/index.ts'
import { snapshotOf } from '../../../app/board/snapshot.ts'
import { injectGame } from '../context.ts'
import Result from './Result.vue'
import { useCardPlace } from './useCardPlace.ts'

const game = injectGame()
const content = useTemplateRef<HTMLElement>('result')
const place = useCardPlace({ area: useTemplateRef<HTMLElement>('over'), content, snapshot: snapshotOf(game.scene!) })

/** What Enter does. */
const onward = controlsOf(game).find(({ keys }) => keys.includes('enter'))!

// The focus goes to the card and not to its button, so that a late Space for pause cannot start the next game.
useFocus(content, { initialValue: true, preventScroll: true })
</script>

<template>
  <div ref="over" class="over">
    <div class="place" :class="{ unplaced: !place }" :style="place">
      <Result ref="result" :verdict="game.verdict!" role="dialog" aria-label="Result" tabindex="-1">
        <button class="primary" @click="onward.run('enter')">
          {{ onward.label === 'again' ? 'Play again' : `Next ${game.round!.hasNextRound ? 'round' : 'stage'}` }}
        </button>
      </Result>
    </div>
  </div>
</template>

<style scoped>
.over {
  position: absolute;
  inset: 0;
}

.place {
  position: absolute;
  width: min(21rem, 100%);
  border-radius: 1.1rem;
  overflow: hidden auto;
  scrollbar-width: none;
  box-shadow: var(--shadow);
  /* The delay lets the player see the crash first. */
  animation: arrive 0.3s 0.2s backwards ease-out;
}

.unplaced {
  opacity: 0;
}

.card {
  outline: none;
  box-shadow: none;
}

.primary {
  width: 100%;
  margin-top: 0.4rem;
  padding-block: 0.6rem;
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.92;
  }
}
</style>
