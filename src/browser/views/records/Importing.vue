<!-- The progress of an import, and then its result. -->
<script setup lang="ts">
import { importLines } from '../../../app/records/import-wording.ts'
import { injectGame } from '../context.ts'

const { backups } = injectGame()
</script>

<template>
  <main>
    <div class="card" role="status">
      <h2>Import</h2>
      <p v-for="(line, index) in importLines(backups)" :key="index" :class="{ bad: index > 0 }">{{ line }}</p>
      <progress v-if="backups.progress !== null" :value="backups.progress" />
      <p v-else-if="!backups.report">Choose a backup to add to your records.</p>
    </div>
  </main>
</template>

<style scoped>
main {
  display: flex;
  overflow: auto;
}

.card {
  display: grid;
  gap: 0.8rem;
  width: min(100%, 30rem);
  margin: auto;
  padding: 1.2rem;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}
</style>
