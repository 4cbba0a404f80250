<!-- The result's card. On a phone it takes the pad's place, so its button is in the footer, clear of the arrows. -->
<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { isTouchFirst } from '../../tab/device.ts'
import { injectGame } from '../context.ts'
import Onward from './Onward.vue'
import Result from './Result.vue'

const game = injectGame()

// The focus goes to the card and not to its button, so that a late Space for pause cannot start the next game.
useFocus(useTemplateRef<HTMLElement>('result'), { initialValue: true, preventScroll: true })
</script>

<template>
  <div class="over">
    <Result ref="result" :verdict="game.verdict!" role="dialog" aria-label="Result" tabindex="-1">
      <Onward v-if="!isTouchFirst"><kbd>Enter</kbd></Onward>
    </Result>
  </div>
</template>

<style scoped>
.over {
  z-index: 1;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  pointer-events: none;
}

/* All of the screen above the footer's note and its last row. */
.floating {
  position: fixed;
  inset: 0.4rem 0.4rem calc(var(--note) + var(--target) + 0.3rem);
}

.card {
  width: min(100%, 26rem);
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
