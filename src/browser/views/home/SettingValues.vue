<!-- The values of one setting, as buttons. Tab skips them, because the arrow keys do the same. -->
<script setup lang="ts">
import type { Setting } from '../../../app/model.ts'
import { injectGame } from '../context.ts'
import Name from '../Name.vue'

/** If the values together are longer than this, only the chosen one is shown, between two arrows. */
const MAX_LETTERS = 26

const { setting } = defineProps<{ setting: Setting }>()
const { menu } = injectGame()
</script>

<template>
  <div class="values">
    <template v-if="setting.values.join('').length <= MAX_LETTERS">
      <button
        v-for="value in setting.values" :key="value" tabindex="-1" :aria-pressed="value === setting.value"
        @click="menu.choose(setting.name, value)"
      >
        {{ value }} <small v-if="setting.details[value]">{{ setting.details[value] }}</small>
      </button>
    </template>
    <template v-else>
      <button aria-label="Previous" tabindex="-1" @click="menu.cycle(setting, -1)">←</button>
      <span class="chosen">
        <Name :name="setting.value" :among="setting.values" /> <small>{{ setting.details[setting.value] }}</small>
      </span>
      <button aria-label="Next" tabindex="-1" @click="menu.cycle(setting, 1)">→</button>
    </template>
  </div>
</template>

<style scoped>
.values {
  display: flex;
  flex: 1;
  min-width: 0;
  padding: 0.15rem;
  border-radius: 0.6rem;
  background: var(--well);
}

.values > * {
  flex: 1 1 auto;
  min-width: var(--target);
  min-height: max(var(--target), 2.5rem);
  padding: 0 0.1rem;
  line-height: 1.15;
  border-radius: 0.45rem;
  text-align: center;
}

button {
  text-transform: capitalize;
}

.values > :is([aria-pressed='true'], .chosen) {
  font-weight: 700;
  color: var(--card);
  background: var(--text);
}

.values > .chosen {
  display: flex;
  flex: 0 1 65%;
  flex-direction: column;
  justify-content: center;
  padding-inline: 0.4rem;
}

bdi {
  justify-content: center;
}

small {
  display: block;
  font-weight: 400;
}

@media (width < 30rem) {
  button {
    font-size: max(13px, var(--small));
  }
}
</style>
