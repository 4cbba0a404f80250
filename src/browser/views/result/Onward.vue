<!-- What Enter does at Game over, as a button. A guest in a live game has none, and waits for the host. -->
<script setup lang="ts">
import { computed } from 'vue'
import { controlsOf } from '../../../app/controls/index.ts'
import { injectGame } from '../context.ts'

const game = injectGame()
const onward = computed(() => controlsOf(game).find(({ keys }) => keys.includes('enter')))
</script>

<template>
  <button v-if="onward" class="primary" @click="onward.run('enter')">
    {{ onward.label === 'again' ? 'Play again' : `Next ${game.round!.hasNextRound ? 'round' : 'stage'}` }}
    <slot />
  </button>
</template>
