<!-- The day's best, to paste to a friend. -->
<script setup lang="ts">
import { shallowRef } from 'vue'
import { exportCommand, shareLine } from '../../../app/standing.ts'
import type { DailyBest } from '../../../app/verdict.ts'

const { best } = defineProps<{ best: DailyBest }>()

const outcome = shallowRef<'copied' | 'refused' | null>(null)

async function copy(): Promise<void> {
  try {
    await navigator.clipboard.writeText(shareLine(best))
    outcome.value = 'copied'
  }
  catch {
    outcome.value = 'refused'
  }
}
</script>

<template>
  <div class="share">
    <p>
      <samp>{{ shareLine(best) }}</samp>
      <button @click="copy">{{ outcome === 'copied' ? 'Copied' : 'Copy' }}</button>
    </p>
    <p v-if="outcome === 'refused'" class="bad" role="alert">The browser refused to copy. Select the line instead.</p>
    <span class="dim">For a friend to race:</span>
    <code>{{ exportCommand(best) }}</code>
  </div>
</template>

<style scoped>
.share {
  padding: 0.5rem;
  border: 1px dashed var(--line);
  border-radius: 0.7rem;
  font-size: var(--small);
  text-align: left;
}

p {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

samp {
  font: inherit;
  user-select: all;
}

button {
  flex: none;
  font-weight: 700;
  color: var(--accent);
}
</style>
