<!-- The day's best, to paste to a friend. -->
<script setup lang="ts">
import { shallowRef } from 'vue'
import { type DailyBest, exportCommand, shareLine } from '../../../app/verdict.ts'

defineProps<{ best: DailyBest }>()

const copied = shallowRef<string | null>(null)

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text)
  copied.value = text
}
</script>

<template>
  <div class="share">
    <p>
      <samp>{{ shareLine(best) }}</samp>
      <button @click="copy(shareLine(best))">{{ copied === shareLine(best) ? 'Copied' : 'Copy' }}</button>
    </p>
    <span class="dim">For a friend to race:</span>
    <code>{{ exportCommand(best) }}</code>
  </div>
</template>

<style scoped>
.share {
  padding: 0.5rem;
  border: 1px dashed var(--line);
  border-radius: 0.7rem;
  font-size: 0.85rem;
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
