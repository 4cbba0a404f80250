<!-- The result, over the half of the board that the head is not in. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Round } from '../../../../composables/useRound.ts'
import { useContext } from './context.ts'
import Result from './Result.vue'
import ShareLine from './ShareLine.vue'

const props = defineProps<{ round: Round }>()
const { game } = useContext()

const side = computed(() => {
  const { head: [x, y], cols, rows } = props.round.game.value
  return [x < cols / 2 ? 'right' : 'left', y < rows / 2 ? 'below' : 'above']
})
</script>

<template>
  <div class="half" :class="side">
    <Result :round="round" class="card" role="status">
      <ShareLine v-if="round.plan.setup.day" />
      <button class="primary" @click="game.playAgain">
        Play again
      </button>
    </Result>
  </div>
</template>

<style scoped>
.half {
  position: absolute;
  inset: 0;
  z-index: 2;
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
  .half { padding: 0.8rem; }
  .below { top: 50%; }
  .above { bottom: 50%; }
}

.card {
  width: 21rem;
  max-width: 100%;
  max-height: 100%;
  padding: 1.2rem;
  overflow: auto;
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
