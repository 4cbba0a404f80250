<!-- The button that picks a file, and the question of what to do with the games in it. -->
<script setup lang="ts">
import { shallowRef, useTemplateRef, watch } from 'vue'
import type { ImportOffer, ReadLog } from '../../../app/sharing/file-offer.ts'
import { checkLogSize, isOfficial } from '../../../battlesnake/detect.ts'
import { readOfficialGame } from '../../../battlesnake/read.ts'
import { pickFile } from '../../tab/pick-file.ts'
import { injectGame } from '../context.ts'

const game = injectGame()
const offer = shallowRef<ImportOffer | null>(null)
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
let file: Uint8Array

const readLog: ReadLog = (bytes) => {
  const text = new TextDecoder().decode(bytes)
  if (!isOfficial(text))
    return null
  checkLogSize(bytes.length)
  return readOfficialGame(text).log
}

async function open(read: () => Promise<Uint8Array>): Promise<void> {
  offer.value = await read().then((bytes) => {
    file = bytes
    return game.sharing.offerFile(file, readLog)
  }, (error: Error) => ({ text: error.message, choices: [] }))
}

watch(dialog, element => element?.showModal())
</script>

<template>
  <button class="import" @click="pickFile(open)">Import a file</button>
  <dialog v-if="offer" ref="dialog" class="card" aria-label="Import" @close="offer = null" @keydown.stop>
    <p :class="{ bad: offer.choices.length === 0 && !offer.canAdd }" class="sentence"><bdi>{{ offer.text }}</bdi></p>
    <p v-if="offer.note" class="dim">{{ offer.note }}</p>
    <div>
      <button
        v-for="({ label, screen }, index) in offer.choices" :key="label" :class="{ primary: index === 0 }"
        @click="game.open(screen)"
      >
        {{ label }}
      </button>
      <button v-if="offer.canAdd" :class="{ primary: !offer.choices[0] }" @click="game.backups.importFile(file)">
        Add to my records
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
