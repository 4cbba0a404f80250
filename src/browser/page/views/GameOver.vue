<!-- The result, over the half of the board that the head is not in. -->
<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { controlsOf } from '../../../app/controls/index.ts'
import { figuresOf, lastHeadsOf } from '../../../app/figures.ts'
import { injectGame } from './context.ts'
import Result from './Result.vue'

const game = injectGame()
const { cols, rows } = game.round!.engine
const heads = lastHeadsOf(figuresOf(game.scene!))
const [[x, y]] = heads
/** With a crash in each half, the card goes between them. */
const side = heads.every(head => (head[0] < cols / 2) === (x < cols / 2)) && (x < cols / 2 ? 'right' : 'left')

/** What Enter does. */
const onward = controlsOf(game).find(({ keys }) => keys.includes('enter'))!

// The card and not its button, or a late Space for pause would start the next game.
useFocus(useTemplateRef('result'), { initialValue: true })
</script>

<template>
  <div class="half" :class="[side, { above: y >= rows / 2 && rows >= cols }]">
    <Result ref="result" :verdict="game.verdict!" role="dialog" aria-label="Result" tabindex="-1">
      <button class="primary" @click="onward.run('enter')">
        {{ onward.label === 'again' ? 'Play again' : `Next ${game.round!.hasNextRound ? 'round' : 'stage'}` }}
      </button>
    </Result>
  </div>
</template>

<style scoped>
.half {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
}

@media (orientation: landscape) {
  .half { padding: 0.5rem min(3rem, 4vw); }
  .right { left: 50%; justify-content: start; }
  .left { right: 50%; justify-content: end; }
}

@media (orientation: portrait) {
  /* A wide board leaves room beneath it. */
  .half { align-items: end; padding: 0.3rem; }
  .above { align-items: start; }
}

.card {
  width: 21rem;
  max-width: 100%;
  max-height: 100%;
  overflow: auto;
  outline: none;
  /* The crash gets a moment to itself. */
  animation: arrive 0.3s 0.2s backwards ease-out;
}

.primary {
  width: 100%;
  margin-top: 0.4rem;
  padding-block: 0.6rem;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 0.8rem;
  }
}
</style>
