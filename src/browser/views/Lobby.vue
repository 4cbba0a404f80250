<!-- The lobby of live play, as a guest sees it. Only a terminal can host. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { controlsOf, press } from '../../app/controls/index.ts'
import { needsBackup } from '../../app/controls/live.ts'
import { adviceFor, statusOf } from '../../app/live/advice.ts'
import type { Joining } from '../../app/live/model.ts'
import { MAX_PLAYER_NAME } from '../../app/live/names.ts'
import Swatch from './board/Swatch.vue'
import { injectGame } from './context.ts'

const game = injectGame()
const live = game.live as Joining
const advice = computed(() => adviceFor(live))
const buttons = computed(() => controlsOf(game).filter(({ isOnScreen }) => isOnScreen))
const word = shallowRef('')
const fieldOf = (event: Event) => event.target as HTMLInputElement

/** The page joins again when its address changes. The player may have pasted the whole link. */
function joinWithWord(): void {
  location.replace(`#${word.value.split('#').at(-1)!.replace(/\s/g, '')}`)
}
</script>

<template>
  <main class="message">
    <h2>Live match</h2>
    <p class="dim"><bdi>{{ live.rules }}</bdi></p>
    <!-- Not v-model, which ignores a word until a phone's keyboard has finished composing it. -->
    <input
      v-if="live.you >= 0" :maxlength="MAX_PLAYER_NAME" class="field"
      placeholder="Type your name" aria-label="Your name" autocomplete="nickname" enterkeyhint="done"
      @focus="live.draftName = fieldOf($event).value" @input="live.draftName = fieldOf($event).value"
      @blur="live.finishName" @keydown.enter.esc.stop="fieldOf($event).blur()"
    >
    <p role="status" :class="advice.isWarning && 'bad'">{{ advice.text }}</p>
    <form v-if="live.endReason === 'word' || live.endReason === 'removed'" @submit.prevent="joinWithWord">
      <input
        v-model="word" class="field" placeholder="The word after the #" aria-label="The word"
        autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go" required
      >
      <button class="primary">Join</button>
    </form>
    <p v-if="needsBackup(game, live)">
      This browser keeps your games under the host's address, so you can open them only while it hosts.
      A backup takes them with you.
    </p>
    <button v-for="{ id, label, keys } in buttons" :key="id" class="primary sentence" @click="press(game, keys[0])">
      {{ label }}
    </button>
    <ul v-if="live.players.length > 0" class="card">
      <li v-for="(player, index) in live.players" :key="index">
        <Swatch :seat="player.seat" />
        <b><bdi>{{ player.name }}</bdi>{{ index === live.you ? ' (you)' : '' }}</b>
        <small :class="player.lag ? 'bad' : 'dim'">{{ statusOf(player) }}</small>
      </li>
    </ul>
  </main>
</template>

<style scoped>
ul,
form,
.field {
  width: min(100%, 22rem);
}

form {
  display: flex;
  gap: 0.4rem;
}

form .field {
  min-width: 0;
}

form button {
  flex: none;
}

ul {
  padding: 0.5rem 1rem;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding-block: 0.2rem;
}

small {
  margin-left: auto;
}
</style>
