<!-- The four arrow keys, each always in its own place. On an upright touch screen they are a pad. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Control } from '../../../app/controls/index.ts'

const CAPS = { left: '←', up: '↑', down: '↓', right: '→' }

const { controls } = defineProps<{ controls: Control[] }>()

const arrows = computed(() => Object.entries(CAPS).flatMap(([key, cap]) => {
  const control = controls.find(({ keys }) => keys.includes(key))
  return control ? { key, cap, label: `${control.label} ${key}`, run: () => control.run(key) } : []
}))
</script>

<template>
  <div class="keys">
    <!-- An arrow acts as it goes down, like a key. Only the keyboard's click has no count. -->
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
  grid-template-columns: repeat(4, var(--target)) 5rem;
}

button {
  padding: 0;
}

span {
  grid-area: label;
  align-self: center;
  padding-left: 0.3rem;
}

@media (any-pointer: coarse) and (width < 800px) and (orientation: portrait) {
  .keys {
    grid-template: '. up label' 56px 'left down right' 56px / 68px 68px 68px;
  }

  kbd {
    display: grid;
    place-content: center;
    height: 50px;
    margin: 3px;
    font-size: 1.5rem;
  }
}
</style>
