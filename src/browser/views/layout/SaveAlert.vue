<!-- Says when games are not being saved, and what that means for them. -->
<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '../../../app/words.ts'
import { injectGame } from '../context.ts'

const { warning } = defineProps<{ warning: string | null }>()
const game = injectGame()

const text = computed(() => {
  const { unsaved, problem } = game.saves
  const games = counted(unsaved.length, 'game')
  return warning ?? (problem && `Not saved: ${problem}. This tab holds ${games}, and keeps trying.`)
})
</script>

<template>
  <p v-if="text" role="alert">{{ text }}</p>
</template>

<style scoped>
p {
  padding: 0.4rem 1rem;
  border-radius: 0.6rem;
  font-weight: 700;
  text-align: center;
  color: var(--page);
  background: var(--bad);
}
</style>
