<script setup lang="ts">
import { injectGame } from './context.ts'
import Logo from './Logo.vue'
import Result from './Result.vue'

const game = injectGame()
</script>

<template>
  <main class="message">
    <Logo />
    <Result v-if="game.verdict" :verdict="game.verdict">
      <p class="dim">{{ game.verdict.figures.join(' · ') }} · Seed <bdi>{{ game.verdict.seed }}</bdi></p>
      <p v-if="game.verdict.continueCommand">
        Saved. To go on, run
        <code>{{ game.verdict.continueCommand }} --window</code>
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
