<!-- Home's card: the entries, or a page of settings. The focus and the game's cursor follow each other. -->
<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { versusRules } from '../../../app/help/pages.ts'
import { headingOf, OPTIONS_KEY } from '../../../app/home/entries.ts'
import { isTouchFirst } from '../../tab/device.ts'
import { injectGame } from '../context.ts'
import SettingValues from './SettingValues.vue'

const game = injectGame()
const { menu } = game
const card = useTemplateRef<HTMLElement>('card')

const goTo = (row: number) => menu.moveCursor(row - menu.cursor)

function focusCursor(): void {
  card.value?.querySelector<HTMLElement>('.current')?.focus()
}

// A touch screen shows no cursor, so the preview must not stay with the entry that was opened last.
watch(() => menu.page, page => !page && isTouchFirst.value && goTo(0), { immediate: true })

onMounted(focusCursor)
// The mode is watched because the key that changes it also takes the focus from the Play button.
watch([() => menu.page, () => menu.cursor, () => menu.modeSetting.value], focusCursor, { flush: 'post' })
</script>

<template>
  <nav ref="card" class="card">
    <template v-if="menu.page">
      <div class="heading">
        <button aria-label="Back" @click="game.goBack">←</button>
        <h2>{{ headingOf(menu.page, menu.modeSetting.value) }}</h2>
      </div>
      <div
        v-for="(setting, row) in menu.settings" :key="setting.name" class="row setting"
        :class="{ current: row === menu.cursor }" role="spinbutton" tabindex="0" :aria-label="setting.label"
        :aria-valuetext="setting.value" @click.capture="goTo(row)" @focusin="goTo(row)"
      >
        <span class="dim">{{ setting.label }}</span>
        <SettingValues :setting="setting" />
      </div>
      <p v-if="versusRules(menu)" class="rules dim"><small>{{ versusRules(menu) }}</small></p>
      <div class="start">
        <p v-if="menu.problem" class="bad" role="alert">{{ menu.problem }}</p>
        <button class="primary" @click="game.enter('play')">Play</button>
      </div>
    </template>
    <template v-for="({ name, key, label, detail }, row) in menu.entries" v-else :key="name">
      <div v-if="name === 'play'" class="play">
        <button class="primary" :class="{ current: row === menu.cursor }" @focus="goTo(row)" @click="game.enter(name)">
          {{ label }} {{ menu.modeSetting.value }}
          <small><bdi>{{ menu.summary }}</bdi>{{ detail && `, ${detail}` }}</small>
        </button>
        <button class="options" @click="game.open({ name: 'home', page: 'options' })">
          Options <kbd aria-hidden="true">{{ OPTIONS_KEY }}</kbd>
        </button>
        <SettingValues :setting="menu.modeSetting" role="group" aria-label="Mode" @click="goTo(row)" />
        <p v-if="menu.problem" class="bad" role="alert">{{ menu.problem }}</p>
      </div>
      <button
        v-else class="row entry" :class="{ current: row === menu.cursor }" @focus="goTo(row)" @click="game.enter(name)"
      >
        <b>{{ label }}</b> <span class="dim">{{ detail }}</span> <kbd aria-hidden="true">{{ key }}</kbd>
      </button>
    </template>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.8rem;
}

.row {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding: 0.3rem 0.4rem 0.3rem 0.7rem;
  border-radius: 0.8rem;
  text-align: left;
}

.row:focus {
  outline: none;
}

.row.current:focus {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.setting {
  /* The focused row must not scroll in behind Play. */
  scroll-margin-bottom: 4.5rem;
}

.setting > span {
  flex: 0 0 3.2rem;
}

.entry {
  min-height: max(var(--target), 2.7rem);
  padding-right: 0.7rem;
}

.entry b {
  flex: 0 0 7rem;
  font-size: 1.1rem;
}

.entry span {
  flex: 1;
}

.heading {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  margin-bottom: 0.3rem;
}

.heading button {
  min-width: var(--target);
  background: var(--well);
}

h2 {
  font-size: 1.25rem;
}

.play {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
  margin-bottom: 0.6rem;
}

.play > :nth-child(n + 3) {
  grid-column: 1 / -1;
}

/* Play and its error stay in sight while a short screen scrolls. */
.start {
  position: sticky;
  bottom: 0;
  display: grid;
  gap: 0.3rem;
  padding-top: 0.4rem;
  background: var(--card);
}

.bad {
  text-align: center;
}

.primary,
.options {
  padding: 0.6rem 0.9rem;
  border-radius: 0.8rem;
}

.primary {
  font-size: 1.35rem;
  line-height: 1.2;
}

.primary small {
  display: block;
  overflow: hidden;
  font-weight: 400;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.options {
  background: var(--well);
}

.rules {
  display: none;
  grid-row: 3;
  padding: 0 0.4rem 0.2rem 0.7rem;
  line-height: 1.15;
}

/* Home's notes are out of sight here, below the card. So the rules go under the row that chooses them. */
@media (width < 42rem) and (orientation: portrait) {
  .rules { display: block; }
  .setting { padding-block: 0.1rem; }
}

/* A phone that is held sideways has room for five rows. */
@media (height < 32rem) and (orientation: landscape) {
  nav {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    padding: 0.5rem;
  }

  .play {
    grid-column: 1 / -1;
    gap: 0.2rem;
    margin-bottom: 0.1rem;
  }

  /* Play lies beside the heading. */
  .heading,
  .start {
    position: sticky;
    top: -0.5rem;
    grid-row: 1;
    margin: 0;
    padding: 0.15rem 0;
    background: var(--card);
  }

  .primary {
    padding-block: 0.2rem;
  }

  .entry,
  .setting {
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 0;
    padding: 0.1rem 0.4rem;
  }

  .entry {
    margin: 0.15rem;
    padding: 0.1rem 0.7rem;
    background: var(--well);
  }

  .row > :is(b, span) {
    flex: none;
  }

  .entry kbd {
    display: none;
  }
}

/* On a small one, a setting needs the whole width. */
@media (height < 32rem) and (orientation: landscape) and (width < 44rem) {
  .setting {
    flex-direction: row;
    grid-column: 1 / -1;
    align-items: center;
  }

  .setting > span {
    width: 3.6rem;
  }
}

@media (pointer: coarse) and (height >= 32rem) {
  .entry::after {
    content: '›';
    font-size: 1.4rem;
    line-height: 1;
    color: var(--dim);
  }
}

/* A touch screen has no keys to name, and no cursor to show. */
@media (pointer: coarse) {
  kbd {
    display: none;
  }

  .primary:focus {
    outline: none;
  }

  .row.current:focus {
    box-shadow: none;
  }
}
</style>
