<!-- The four arrow keys as buttons, each in a fixed place. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Control } from '../../../app/controls/index.ts'
import { keyAsMeant } from '../../tab/quarter-turn.ts'
import { injectGame } from '../context.ts'

const CAPS = { left: '←', up: '↑', down: '↓', right: '→' }

const { controls } = defineProps<{ controls: Control[] }>()
const game = injectGame()

const arrows = computed(() => Object.entries(CAPS).flatMap(([key, cap]) => {
  const control = controls.find(({ keys }) => keys.includes(key))
  return control ? { key, cap, label: `${control.label} ${key}`, run: () => control.run(keyAsMeant(game, key)) } : []
}))
</script>

<template>
  <div class="keys">
    <button v-for="{ key, cap, label, run } in arrows" :key :style="{ gridArea: key }" :aria-label="label" @click="run">
      <kbd>{{ cap }}</kbd>
    </button>
    <span class="dim">{{ controls.map(({ label }) => label).join(', ') }}</span>
  </div>
</template>

<style scoped>
.keys {
  display: grid;
  grid-template: 'left up down right label' var(--target);
  grid-template-columns: repeat(4, var(--target)) minmax(3rem, auto);
}

button {
  padding: 0;
}

span {
  grid-area: label;
  align-self: center;
  padding-left: 0.3rem;
}
</style>
