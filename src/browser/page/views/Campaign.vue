<!-- The map of the stages, and what the chosen one asks. -->
<script setup lang="ts">
import { computed } from 'vue'
import { describeStage, STAGE_ROWS, stageOnMap } from '../../../app/stage-map.ts'
import { injectGame } from './context.ts'
import Preview from './Preview.vue'

const game = injectGame()
const campaign = game.campaign!

const places = computed(() => STAGE_ROWS.flat().map(number => stageOnMap(campaign, number)))
const stage = computed(() => describeStage(campaign))

function play(): void {
  if (campaign.chosen <= campaign.newestOpen)
    game.playStage(campaign.chosen)
}
</script>

<template>
  <main class="campaign">
    <nav class="card" aria-label="Stages" :style="{ '--columns': STAGE_ROWS[0].length }">
      <button
        v-for="{ number, isChosen, stars } in places"
        :key="number"
        :aria-current="isChosen"
        :aria-label="`Stage ${number}, ${stars ?? 'closed'}`"
        :class="{ dim: !stars }"
        @click="campaign.choose(number)"
        @focus="campaign.choose(number)"
        @dblclick="play"
      >
        <b>{{ number }}</b>
        <span :class="{ gold: stars }">{{ stars ?? 'closed' }}</span>
      </button>
    </nav>
    <section aria-live="polite">
      <Preview :setup="stage.setup" />
      <h2>{{ stage.title }}</h2>
      <p>{{ stage.news }}</p>
      <p class="dim">{{ stage.goal }}</p>
      <p v-if="stage.obstacle" class="last bad">{{ stage.obstacle }}</p>
      <button v-else class="last primary" @click="play">Play</button>
    </section>
  </main>
</template>

<style scoped>
.campaign {
  display: grid;
  grid-template: auto / minmax(0, 29rem) minmax(0, 30rem);
  place-content: safe center;
  gap: 1rem 2rem;
  padding: 0.5rem;
  overflow: auto;
}

nav {
  display: grid;
  grid-template-columns: repeat(var(--columns), 1fr);
  gap: 0.4rem;
  padding: 0.8rem;
}

nav button {
  display: grid;
  place-content: center;
  padding: 0.4rem 0;
  background: var(--well);
}

nav b {
  font-size: 1.4rem;
}

nav .dim {
  font-size: var(--small);
  background: none;
}

[aria-current='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
  outline: none;
}

section {
  display: grid;
  grid-template-rows: minmax(7rem, min(19rem, 38vh));
  gap: 0.3rem;
  text-align: center;
}

.last {
  align-content: center;
  height: max(var(--target), 2.8rem);
}

@media (width < 42rem) {
  .campaign {
    grid-template-columns: minmax(0, 29rem);
  }

  section {
    grid-template-rows: minmax(6rem, 20vh);
  }
}
</style>
