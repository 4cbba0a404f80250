<!-- The button that picks a file with a game in it, and the question of what to do with that game. -->
<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { ImportOffer } from '../../../app/imports.ts'
import { MAX_RECORD_BYTES } from '../../../records/parse.ts'
import { injectGame } from './context.ts'

const UNREADABLE: ImportOffer = { text: 'The browser could not read the file.', choices: [] }

const game = injectGame()
const offer = shallowRef<ImportOffer | null>(null)
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const picker = useFileDialog({ multiple: false, reset: true })

picker.onChange(async (files) => {
  // One byte over the limit is enough to refuse a huge file.
  const reading = files?.[0]?.slice(0, MAX_RECORD_BYTES + 1).arrayBuffer()
  if (reading)
    offer.value = await reading.then(bytes => game.offerFile(new Uint8Array(bytes)), () => UNREADABLE)
})
watch(dialog, element => element?.showModal())
</script>

<template>
  <button class="import" @click="picker.open()">Import a file</button>
  <dialog v-if="offer" ref="dialog" class="card" aria-label="Import" @close="offer = null" @keydown.stop>
    <p :class="{ bad: offer.choices.length === 0 }" class="sentence"><bdi>{{ offer.text }}</bdi></p>
    <p v-if="offer.note" class="dim">{{ offer.note }}</p>
    <div>
      <button
        v-for="({ label, screen }, index) in offer.choices" :key="label" :class="{ primary: index === 0 }"
        @click="game.open(screen)"
      >
        {{ label }}
      </button>
      <button @click="offer = null">Close</button>
    </div>
  </dialog>
</template>

<style scoped>
button:not(.primary) {
  color: var(--text);
  background: var(--well);
}

.import {
  flex: none;
  border-radius: 0.8rem;
}

dialog {
  width: 26rem;
  margin: auto;
  padding: 1.2rem;
  color: var(--text);
}

dialog::backdrop {
  background: #0008;
}

p {
  margin-bottom: 0.8rem;
}

div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5rem;
}
</style>
