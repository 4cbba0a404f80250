<!-- The buttons that share and copy a result, and the message itself if it went nowhere. -->
<script setup lang="ts">
import { computed } from 'vue'
import { isFinishedDaily, type Verdict } from '../../../app/result/verdict.ts'
import { lengthWarning, messageLines } from '../../../app/sharing/message.ts'
import { isTouchFirst } from '../../tab/device.ts'
import { injectGame } from '../context.ts'

const copiedText = computed(() => isTouchFirst.value ? 'Copied' : 'Copied. Paste it to a friend')

/** Without a verdict there is no Share button, as in Records, whose footer has one. */
const { verdict } = defineProps<{ verdict?: Verdict }>()
const { sharing } = injectGame()

const label = computed(() => {
  if (!verdict || verdict.record.position)
    return null
  if (verdict.record.ghost)
    return 'Share your answer'
  return isFinishedDaily(verdict.record) && !verdict.isAutopilot ? 'Share today\'s best' : 'Share'
})
const message = computed(() => sharing.outcome && sharing.messages.at(-1))
const warning = computed(() => message.value && lengthWarning(message.value))
const isCopied = computed(() => sharing.outcome === 'copied')
const isRefused = computed(() => sharing.outcome === 'refused')
const isUnsent = computed(() => isRefused.value || sharing.outcome === 'closed')
</script>

<template>
  <div v-if="label || message" class="share">
    <div class="buttons" aria-live="polite">
      <button v-if="label" @click="sharing.shareResult">
        {{ isCopied && !sharing.hasSheet ? copiedText : label }}
      </button>
      <button v-if="sharing.hasSheet" @click="sharing.copyMessage">{{ isCopied ? 'Copied' : 'Copy' }}</button>
      <b v-else-if="isCopied && !label">{{ copiedText }}</b>
    </div>
    <p v-if="warning" role="status">{{ warning.text }}</p>
    <p v-if="isRefused" role="alert">The browser did not copy it. Select this and copy it yourself:</p>
    <samp v-if="message && isUnsent">{{ messageLines(message).join('\n') }}</samp>
  </div>
</template>

<style scoped>
.share {
  display: grid;
  justify-items: center;
  gap: 0.3rem;
}

.buttons {
  display: flex;
  gap: 0.4rem;
}

button {
  padding: 0 1rem;
  border: 1px solid var(--line);
  font-weight: 700;
  color: var(--accent);
}

/* On a phone, the card lays these out itself. */
@media (pointer: coarse) {
  .result > .share { display: contents; }
  .result .buttons { flex-direction: column; max-width: 30vw; }
  .result button { padding: 0 0.7rem; line-height: 1.1; }
}

p,
samp {
  width: 100%;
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
