<!-- The lobby of live play, as a guest sees it. Only a terminal can host. -->
<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { adviceFor, isLagging, statusOf } from '../../app/live/advice.ts'
import { MAX_PLAYER_NAME } from '../../app/live/names.ts'
import Swatch from './board/Swatch.vue'
import { injectGame } from './context.ts'

const live = injectGame().live!
const advice = computed(() => adviceFor(live))

// Each letter is sent at once, since the host may start the match before the field is left.
const typedName = shallowRef('')
watch(typedName, live.rename)
</script>

<template>
  <main class="message">
    <h2>Live match</h2>
    <p class="dim"><bdi>{{ live.rules }}</bdi></p>
    <ul v-if="live.players.length > 0" class="card">
      <li v-for="(player, index) in live.players" :key="index">
        <Swatch v-if="player.seat !== null" :seat="player.seat" />
        <b><bdi>{{ player.name }}</bdi>{{ index === live.you ? ' (you)' : '' }}</b>
        <small :class="isLagging(player) ? 'bad' : 'dim'">{{ statusOf(player) }}</small>
      </li>
    </ul>
    <input
      v-if="live.players.length > 0" v-model="typedName" :maxlength="MAX_PLAYER_NAME"
      placeholder="Change your name" aria-label="Your name" autocomplete="nickname" enterkeyhint="done"
      @keydown.enter="($event.target as HTMLElement).blur()"
    >
    <p role="status" :class="advice.isWarning && 'bad'">{{ advice.text }}</p>
  </main>
</template>

<style scoped>
ul,
input {
  width: min(100%, 22rem);
}

ul {
  padding: 0.5rem 1rem;
  list-style: none;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding-block: 0.4rem;
}

small {
  margin-left: auto;
}

input {
  min-height: var(--target);
  border: 1px solid var(--dim);
  border-radius: 0.8rem;
  /* iOS zooms into a field with a smaller font. */
  font: inherit;
  font-size: max(16px, 1rem);
  text-align: center;
  background: none;
}
</style>
