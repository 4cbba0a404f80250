<!-- Each snake's name, with a star for each round that it has won. -->
<script setup lang="ts">
import type { Score } from '../../../app/round/scoreboard.ts'
import { counted } from '../../../app/words.ts'
import Swatch from '../board/Swatch.vue'
import Name from '../Name.vue'

defineProps<{ scores: Score[] }>()
</script>

<template>
  <ol :style="{ '--rows': Math.ceil(scores.length / 2) }">
    <li v-for="{ seat, name, wins } in scores" :key="seat">
      <Swatch :seat />
      <Name :name :among="scores.map(score => score.name)" />
      <b class="gold" role="img" :aria-label="counted(wins, 'win')">{{ '★'.repeat(wins) }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-auto-flow: column;
  grid-template: repeat(var(--rows), auto) / repeat(2, minmax(0, auto));
  gap: 0.1em 0.9em;
  width: 100%;
  padding: 0.3em 0.5em;
  border-radius: 0.6rem;
  background: var(--well);
}

li {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

b {
  flex: none;
}
</style>
