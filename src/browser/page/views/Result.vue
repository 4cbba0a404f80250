<!-- What there is to say about a game that has ended or been left. -->
<script setup lang="ts">
import { computed } from 'vue'
import { saveWarning } from '../../../app/exit-text.ts'
import { raceRemark, standingRemark, streakText } from '../../../app/standing.ts'
import { storyOf } from '../../../app/story.ts'
import type { Verdict } from '../../../app/verdict.ts'
import { MEDAL_EMOJI } from '../../../modes/index.ts'
import ShareLine from './ShareLine.vue'
import Swatch from './Swatch.vue'

const { verdict } = defineProps<{ verdict: Verdict }>()

const story = computed(() => storyOf(verdict))
const isFinished = computed(() => verdict.record.cause !== null)
const remarks = computed(() => {
  const texts = [raceRemark(verdict.record)?.text, streakText(verdict), standingRemark(verdict)?.text]
  return texts.flatMap(text => text ?? [])
})
</script>

<template>
  <section class="result card">
    <div v-if="isFinished">
      <h1 :class="story.isWin ? 'gold' : 'bad'">{{ story.title }}</h1>
      <p v-for="{ text, seat } in story.endings" :key="text" class="dim">
        <Swatch v-if="seat !== undefined" :seat="seat" /> <bdi>{{ text }}</bdi>
      </p>
    </div>
    <p class="score" :class="{ gold: story.headline.includes('★') }">
      <span v-if="isFinished && story.medal" aria-hidden="true">{{ MEDAL_EMOJI[story.medal] }}</span>
      <b>{{ story.headline }}</b>
    </p>
    <p v-if="isFinished" class="sentence">{{ story.prize.text.replace(/^[★☆]+ /, '') }}</p>
    <p v-else class="dim">
      {{ story.medal ? 'points' : 'so far' }}{{ verdict.isAutopilot ? ' by the autopilot' : '' }}, unfinished
    </p>
    <p v-for="remark in remarks" :key="remark" class="sentence remark">{{ remark }}</p>
    <p v-if="saveWarning(verdict)" class="bad">{{ saveWarning(verdict) }}</p>
    <ShareLine v-if="verdict.record.ticks > 0" :verdict />
    <slot />
  </section>
</template>

<style scoped>
.result {
  display: grid;
  justify-items: center;
  gap: 0.4rem;
  padding: 1.2rem;
  text-align: center;
}

h1 {
  font-size: 1.7rem;
  line-height: 1.15;
}

.score {
  display: flex;
  gap: 0.5rem;
  font-size: 2.8rem;
  line-height: 1.2;
}

.score span {
  font-family: 'Apple Color Emoji', 'Segoe UI Emoji', 'Noto Color Emoji', sans-serif;
}

.remark {
  padding: 0.15rem 0.8rem;
  border-radius: 1rem;
  font-weight: 700;
  background: var(--well);
}
</style>
