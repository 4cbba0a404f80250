<!-- The result of a game that has ended or been left. It leads with the score. -->
<script setup lang="ts">
import { computed } from 'vue'
import { cardOf } from '../../../app/result/card-wording.ts'
import type { Verdict } from '../../../app/result/verdict.ts'
import { MEDAL_EMOJI } from '../../../modes/index.ts'
import { colourOf } from '../../art/skin.ts'
import { usePalette } from '../board/usePalette.ts'
import { injectGame } from '../context.ts'
import Scoreboard from './Scoreboard.vue'
import ShareLine from './ShareLine.vue'
import Swatch from '../board/Swatch.vue'

const { verdict } = defineProps<{ verdict: Verdict }>()

const game = injectGame()
const card = computed(() => cardOf(verdict, game.live))
const palette = usePalette()
const isFinished = computed(() => verdict.record.cause !== null)
</script>

<template>
  <section class="result card" :class="{ success: card.isSuccess && !card.isMatchOver }">
    <template v-if="card.scores.length > 0">
      <h1 v-if="card.winner && card.isMatchOver" class="winner" :style="{ '--letters': card.winner.name.length }">
        <bdi :style="{ background: colourOf(palette.snakes[card.winner.seat], 0, 0) }">{{ card.winner.name }}</bdi>
        {{ card.title.slice(card.winner.name.length) }}
      </h1>
      <h1 v-else-if="isFinished">{{ card.title }}</h1>
      <Scoreboard :scores="card.scores" />
    </template>
    <div class="words">
      <template v-if="card.scores.length === 0">
        <p class="score" :class="{ gold: card.isSuccess }">
          <span v-if="isFinished && card.medal" aria-hidden="true">{{ MEDAL_EMOJI[card.medal] }}</span>
          <b>{{ card.headline }}</b>
        </p>
        <h1 v-if="isFinished">{{ card.title }}</h1>
        <p v-if="isFinished" class="sentence">{{ card.prize.text }}</p>
      </template>
      <p v-if="!isFinished" class="dim">Unfinished{{ verdict.isAutopilot ? ', by the autopilot' : '' }}</p>
      <p v-for="{ text } in card.remarks" :key="text" class="sentence remark">{{ text }}</p>
      <p v-if="card.warning" class="bad">{{ card.warning }}</p>
      <p v-for="{ text, seat } in card.endings" :key="text" class="dim">
        <Swatch v-if="seat !== undefined" :seat="seat" /> <bdi>{{ text }}</bdi>
      </p>
    </div>
    <ShareLine v-if="verdict.record.ticks > 0" :verdict />
    <slot />
  </section>
</template>

<style scoped>
.result,
.words {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.4rem 0.6rem;
}

.result {
  padding: 1.2rem;
  overflow-wrap: anywhere;
  text-align: center;
}

/* The title shares a line with the score, and the buttons share the last. */
.result > :slotted(p),
.words,
.words > p:not(.score) {
  width: 100%;
}

.success {
  border: 2px solid #f0b020;
  background: radial-gradient(ellipse at 50% 0, #f0b02044, transparent 70%) var(--card);
}

h1 {
  font-size: 1.4rem;
  line-height: 1.15;
}

.success h1 {
  padding: 0.3rem 1.2rem;
  border-radius: 1.2rem;
  color: #2b1d00;
  background: #f0b020;
}

.winner {
  container-type: inline-size;
  width: 100%;
}

.winner bdi {
  display: block;
  margin-bottom: 0.2rem;
  padding: 0.1em 0.2em;
  border-radius: 0.8rem;
  font-size: min(2.2em, 125cqw / var(--letters), 9dvh);
  color: #10202b;
}

.score {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  font-size: 4rem;
  line-height: 1;
  white-space: nowrap;
}

.score span {
  font: 0.7em 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif;
}

.remark {
  padding: 0.15rem 0.8rem;
  border-radius: 1rem;
  font-weight: 700;
  background: var(--well);
}

/* A phone has little room beside the board. */
@media (width < 560px) or (height < 560px) {
  .result { gap: 0.3rem; padding: 0.5rem; }
  .words { row-gap: 0.15rem; line-height: 1.2; }
  .score { font-size: 2.3rem; }
  h1 { font-size: 1.2rem; }
  .success h1 { padding: 0.2rem 0.7rem; }
}

/* Share lies beside the words, which keeps the card low. */
@media (pointer: coarse) {
  .words { flex: 1 1 10.5rem; }
  .result:has(ol) .words { font-size: var(--small); }
}
</style>
