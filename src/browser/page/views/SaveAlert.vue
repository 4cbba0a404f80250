<!-- Says when games are not reaching the disk, and what that means for them. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Connection } from '../connection.ts'
import { injectGame } from './context.ts'

const { connection } = defineProps<{ connection: Connection }>()
const game = injectGame()

const text = computed(() => {
  const { unsaved, problem } = game.saves
  const state = connection.state.value
  const games = unsaved.length === 1 ? '1 game' : `${unsaved.length} games`
  if (state === 'open' || state === 'ending')
    return problem && `Not saved: ${problem}. This tab holds ${games}, and keeps trying.`
  if (game.status === 'exit' && unsaved.length === 0)
    return null
  const cause = state === 'lost' ? 'cannot be reached, and may have ended' : 'has ended'
  // The page cannot read the store now, so it does not say what the store has.
  const lost = unsaved.length > 0 ? `Not kept: the latest moves of ${games}.` : 'Moves from here on are not kept.'
  return `The temir-sg command ${cause}. ${lost}`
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
