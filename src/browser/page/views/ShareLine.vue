<!-- The button that shares a result, and the message itself if the browser would not copy it. -->
<script setup lang="ts">
import { computed } from 'vue'
import { messageLines } from '../../../app/challenge.ts'
import { isFinishedDaily, type Verdict } from '../../../app/verdict.ts'
import { injectGame } from './context.ts'

/** Without a verdict there is no button, as in Records, whose footer has one. */
const { verdict } = defineProps<{ verdict?: Verdict }>()
const game = injectGame()

const label = computed(() => {
  if (!verdict || verdict.record.position)
    return null
  if (game.shareOutcome === 'copied')
    return 'Copied. Paste it to a friend'
  if (verdict.record.ghost)
    return 'Share your answer'
  return isFinishedDaily(verdict.record) && !verdict.isAutopilot ? 'Share today\'s best' : 'Share'
})
const uncopied = computed(() => game.shareOutcome === 'refused' ? game.sharedMessages.at(-1) : null)
</script>

<template>
  <div v-if="label || uncopied" class="share">
    <button v-if="label" aria-live="polite" @click="game.shareResult">{{ label }}</button>
    <template v-if="uncopied">
      <p role="alert">The browser did not copy it. Select this and copy it yourself:</p>
      <samp>{{ messageLines(uncopied).join('\n') }}</samp>
    </template>
  </div>
</template>

<style scoped>
.share {
  display: grid;
  justify-items: center;
  gap: 0.3rem;
}

button {
  padding: 0 1rem;
  border: 1px solid var(--line);
  font-weight: 700;
  color: var(--accent);
}

p,
samp {
  font: inherit;
  font-size: var(--small);
}

samp {
  max-height: 7.5rem;
  padding: 0.5rem;
  overflow-y: auto;
  border: 1px dashed var(--line);
  border-radius: 0.7rem;
  text-align: left;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
