<script setup lang="ts">
import { useFocus } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { helpOf } from '../../../app/help.ts'
import { MEDAL_EMOJI } from '../../../modes/index.ts'
import { injectGame } from './context.ts'
import Sample from './Sample.vue'

const game = injectGame()
const help = computed(() => helpOf(game))

// So that the arrows scroll it.
useFocus(useTemplateRef<HTMLElement>('page'), { initialValue: true })
</script>

<template>
  <main ref="page" class="help" tabindex="-1">
    <section class="card">
      <h2>Rules of {{ help.setup.mode }}</h2>
      <p>{{ help.rules.join(' ') }}</p>
      <h2>Prizes</h2>
      <p v-if="help.setup.stage" class="lines">{{ help.prizes.join('\n') }}</p>
      <p v-else-if="help.setup.match">{{ help.prizes.join(' ') }}</p>
      <dl>
        <template v-for="{ medal, score, isInReach } in help.medals" :key="medal">
          <dt aria-hidden="true">{{ MEDAL_EMOJI[medal] }}</dt>
          <dd :class="{ dim: !isInReach }">{{ medal }} at {{ score }}{{ isInReach ? '' : ', not on this board' }}</dd>
        </template>
      </dl>
    </section>
    <section class="card">
      <h2>On the board</h2>
      <dl>
        <template v-for="{ thing, text } in help.things" :key="thing">
          <dt><Sample :thing="thing" :digit="help.setup.options.digits ? 7 : null" /></dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
    </section>
    <section v-for="(lines, title, index) in help.keys" :key="title" class="card">
      <h2>{{ title }}</h2>
      <dl>
        <template v-for="{ keys, text } in lines" :key="text">
          <dt><kbd>{{ keys }}</kbd></dt>
          <dd>{{ text }}</dd>
        </template>
      </dl>
      <p v-if="index === 0">A swipe on the board steers too.</p>
    </section>
  </main>
</template>

<style scoped>
.help {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  align-content: safe center;
  gap: 1rem;
  padding: 1rem max(0.5rem, 50% - 35rem);
  overflow: auto;
  outline: none;
}

section {
  display: grid;
  align-content: start;
  gap: 0.6rem;
  padding: 1.2rem;
  box-shadow: none;
}

.lines {
  white-space: pre-line;
}

h2 {
  font-size: 1.15rem;
}

dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  align-items: center;
  gap: 0.4rem 0.8rem;
}
</style>
