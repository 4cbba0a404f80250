<script setup lang="ts">
import { storyOf } from '../../../app/result/ending-wording.ts'
import { commandToContinue, seedText } from '../../../app/result/exit-wording.ts'
import { injectGame } from '../context.ts'
import Logo from '../home/Logo.vue'
import Result from './Result.vue'

const game = injectGame()
</script>

<template>
  <main class="message">
    <Logo />
    <Result v-if="game.verdict" :verdict="game.verdict">
      <p class="dim">{{ storyOf(game.verdict).figures.join(' · ') }} · Seed <bdi>{{ seedText(game.verdict) }}</bdi></p>
      <p v-if="commandToContinue(game.verdict)">
        Saved. To go on, run
        <code>{{ commandToContinue(game.verdict) }} --window</code>
      </p>
    </Result>
    <p v-if="game.saves.unsaved.length === 0" class="dim">Thanks for playing. You can close this tab.</p>
  </main>
</template>

<style scoped>
.card {
  width: min(26rem, 100vw - 3rem);
  margin-block: 0.6rem;
}
</style>
