<script setup lang="ts">
import { computed } from 'vue'
import { verdictOf } from '../../../app/verdict.ts'
import { printable } from '../../../modes/index.ts'
import { useContext } from './context.ts'
import Logo from './Logo.vue'
import Result from './Result.vue'
import ShareLine from './ShareLine.vue'

const { game } = useContext()

const last = computed(() => game.left.value.at(-1))
const verdict = computed(() => last.value && verdictOf(last.value))
</script>

<template>
  <main class="message">
    <Logo />
    <Result v-if="last && verdict" :round="last" class="card">
      <p class="dim">Length {{ verdict.length }} · Seed <bdi>{{ printable(verdict.seed) }}</bdi></p>
      <p v-if="verdict.continueId">
        Saved. To go on, choose Continue, or run
        <code>temir-sg continue {{ verdict.continueId }} --window</code>
      </p>
      <ShareLine />
    </Result>
    <p class="dim">Thanks for playing. You can close this tab.</p>
  </main>
</template>

<style scoped>
.card {
  width: min(26rem, 100vw - 2rem);
  margin-block: 0.6rem;
  padding: 1.4rem;
}

code {
  display: block;
  margin-top: 0.4rem;
  padding: 0.5rem 0.7rem;
  border-radius: 0.5rem;
  font-size: 0.9rem;
  background: var(--well);
  user-select: all;
}
</style>
