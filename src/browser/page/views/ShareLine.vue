<!-- The daily's result, to paste to a friend. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { shareLineOf } from '../../../app/verdict.ts'
import { useContext } from './context.ts'

const { game } = useContext()

const line = computed(() => shareLineOf(game))
const copied = shallowRef<string | null>(null)

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text)
  copied.value = text
}
</script>

<template>
  <p v-if="line" class="share">
    <samp>{{ line }}</samp>
    <button @click="copy(line)">{{ copied === line ? 'Copied' : 'Copy' }}</button>
  </p>
</template>

<style scoped>
.share {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding: 0.3rem 0.3rem 0.3rem 0.7rem;
  border: 1px dashed var(--line);
  border-radius: 0.7rem;
  font-size: 0.85rem;
  text-align: left;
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
