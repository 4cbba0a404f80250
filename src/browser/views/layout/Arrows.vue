<!-- The four arrow keys as buttons, each in a fixed place. With `isPad`, they are large and laid out for a thumb. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Control } from '../../../app/controls/index.ts'
import { keyAsMeant } from '../../tab/quarter-turn.ts'
import { injectGame } from '../context.ts'

const CAPS = { left: '←', up: '↑', down: '↓', right: '→' }

const { controls } = defineProps<{ controls: Control[], isPad: boolean }>()
const game = injectGame()

const arrows = computed(() => Object.entries(CAPS).flatMap(([key, cap]) => {
  const control = controls.find(({ keys }) => keys.includes(key))
  return control ? { key, cap, label: `${control.label} ${key}`, run: () => control.run(keyAsMeant(game, key)) } : []
}))
</script>

<template>
  <div class="keys" :class="{ pad: isPad }">
    <!-- An arrow acts when it is pressed, like a key. A click with a `detail` of 0 comes from the keyboard. -->
    <button
      v-for="{ key, cap, label, run } in arrows"
      :key="key"
      :style="{ gridArea: key }"
      :aria-label="label"
      @pointerdown.left="run"
      @click="$event.detail === 0 && run()"
    >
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

@media (pointer: coarse) {
  .keys { grid-template-columns: repeat(4, var(--target)); }
  span { display: none; }
}

.pad {
  --side: clamp(44px, 20dvh - 100px, 80px);
  grid-template-columns: repeat(4, max(56px, 1.2 * var(--side)));
}

/* A small phone has room for only one row. */
@media (height >= 640px) {
  .pad {
    grid-template: '. up .' var(--side) 'left down right' var(--side);
    grid-template-columns: repeat(3, max(64px, 1.2 * var(--side)));
  }
}

.pad kbd {
  display: grid;
  place-content: center;
  height: calc(var(--side) - 6px);
  margin: 3px;
  font-size: 1.5rem;
}
</style>
