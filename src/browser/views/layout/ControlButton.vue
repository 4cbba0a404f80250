<!-- One control of the footer, as a button that presses the control's key. -->
<script setup lang="ts">
import { type Control, press } from '../../../app/controls/index.ts'
import { isTouchFirst } from '../../tab/device.ts'
import { injectGame } from '../context.ts'

/** A control whose keys do opposite things gets a button for each. */
const PAIRS: Record<string, string[]> = { '+-': ['-', '+'], ',.': [',', '.'], '←→': ['left', 'right'] }
const ARROWS: Record<string, string> = { left: '←', right: '→' }
/** These keys mean nothing on a touch screen, so their buttons show a direction. */
const TOUCH_NAMES: Record<string, string> = { ',': '‹', '.': '›' }

defineProps<{ control: Control }>()
const game = injectGame()
const nameOf = (key: string) => (isTouchFirst.value ? TOUCH_NAMES : ARROWS)[key] ?? key
</script>

<template>
  <span v-if="PAIRS[control.name]" class="pair dim">
    <button
      v-for="key in PAIRS[control.name]"
      :key="key"
      :aria-label="`${control.label} ${key}`"
      @click="press(game, key)"
    >
      <kbd>{{ nameOf(key) }}</kbd>
    </button>
    <span>{{ control.label }}</span>
  </span>
  <button v-else class="single dim" @click="press(game, control.keys[0])">
    <kbd>{{ control.name }}</kbd> {{ control.label }}
  </button>
</template>

<style scoped>
button {
  min-width: var(--target);
  padding: 0 0.5rem;
}

/* The label lies between the two buttons. */
.pair { display: flex; align-items: center; }
.pair button { padding: 0; }
.pair button + button { order: 1; }

/* A phone has no keys to name, so the label alone is the button. */
@media (pointer: coarse), (width < 560px) {
  .single {
    padding: 0 0.9rem;
    border: 2px solid transparent;
    color: var(--text);
    background: var(--well) padding-box;
  }

  .single kbd {
    display: none;
  }
}
</style>
