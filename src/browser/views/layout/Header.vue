<script setup lang="ts">
import { computed } from 'vue'
import { captionOf, LOW_HEALTH, statsOf } from '../../../app/status/header-stats.ts'
import { counted } from '../../../app/words.ts'
import { printable } from '../../../modes/index.ts'
import { injectGame } from '../context.ts'
import Name from '../Name.vue'
import Swatch from '../board/Swatch.vue'

const game = injectGame()

const stats = computed(() => statsOf(game, { showsCaption: false }))
const snakeStats = computed(() => stats.value.filter(({ seat }) => seat !== undefined))
const names = computed(() => snakeStats.value.map(({ label }) => label))
const otherStats = computed(() => stats.value.filter(({ seat }) => seat === undefined))
/** A narrow header leaves these out when it is full. */
const isMinor = (rank: number) => rank < 3 && stats.value.length > 4
const about = computed(() => {
  const played = (game.replay ?? game.round)?.scene.setup
  if (!played)
    return null
  const { mode, maze, day, options } = played
  return { mode, board: captionOf(played) ?? printable(maze ?? day ?? `${options.cols}×${options.rows}`) }
})
</script>

<template>
  <header :class="{ match: snakeStats.length > 0, crowded: snakeStats.length > 4 }">
    <p v-if="about" class="about">
      <b>{{ about.mode }}</b> <bdi>{{ about.board }}</bdi>
    </p>
    <p v-if="snakeStats.length > 0" class="stats snakes">
      <span v-for="{ label, value, tone, seat, stars, health } in snakeStats" :key="seat" class="stat">
        <small class="dim"><Swatch :seat="seat!" /><Name :name="label" :among="names" /></small>
        <b :class="tone">
          <small v-if="stars" class="gold" role="img" :aria-label="counted(stars.length, 'win')">{{ stars }}</small>
          {{ value }}
          <span
            v-if="health" class="health" :class="{ bad: health <= LOW_HEALTH }" :style="{ '--health': `${health}%` }"
            role="meter" aria-label="Health" :aria-valuenow="health"
          ><small>{{ health }}hp</small></span>
        </b>
      </span>
    </p>
    <p class="stats others">
      <span
        v-for="{ label, value, tone, rank } in otherStats" :key="label" class="stat" :class="{ minor: isMinor(rank) }"
      >
        <small v-if="value" class="dim"><bdi>{{ ` ${label} ` }}</bdi></small>
        <b :class="tone">{{ value || label }}</b>
      </span>
    </p>
  </header>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1.5rem;
  width: min(100%, 56rem);
  height: 3.3rem;
  margin-inline: auto;
  padding-inline: 0.5rem;
  white-space: nowrap;
}

.stats:only-child {
  margin-inline: auto;
}

.about {
  flex: 1;
  min-width: 0;
}

.about > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}

.about b {
  text-transform: capitalize;
}

.stats {
  display: flex;
  align-items: center;
  gap: clamp(0.7rem, 2.5vw, 1.6rem);
}

.stat {
  display: grid;
  min-width: 3rem;
  text-align: center;
}

.stat b {
  font-size: 1.35rem;
  line-height: 1.1;
}

/* The longest names are cut short before the header overflows. */
.snakes {
  display: grid;
  grid-auto-columns: minmax(0, max-content);
  grid-auto-flow: column;
  min-width: 0;
}

.snakes .stat {
  grid-template-columns: minmax(0, auto);
}

.snakes .dim {
  display: flex;
  justify-content: center;
  gap: 0.25em;
}

.snakes b {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.2em;
}

.health {
  --fill: light-dark(#86d69b, #27713c);
  width: 3rem;
  overflow: hidden;
  border-radius: 0.3rem;
  font-size: var(--small);
  font-weight: 400;
  color: var(--text);
  background: linear-gradient(to right, var(--fill) var(--health), var(--line) 0);
}

.health.bad {
  --fill: #e5484d;
}

@media (width < 64rem) {
  .match,
  .match .stats {
    gap: 0.8rem;
  }

  .match .stat b {
    font-size: 1rem;
  }

  .match .stat.minor {
    display: none;
  }
}

@media (width < 36rem), (height < 28rem) {
  header {
    gap: 0.5rem;
    height: 2.5rem;
    line-height: 1.15;
  }

  .stats { gap: 0.6rem; }
  .stat { min-width: 2rem; }
  .stat b { font-size: 1rem; }
  .minor { display: none; }
}

/* The snakes of a match get a row of their own. */
@media (width < 48rem) and (height >= 28rem), (width < 36rem) {
  .match {
    flex-wrap: wrap;
    align-content: center;
    row-gap: 0;
    height: 3.5rem;
    line-height: 1.15;
  }

  .match .about > * { display: inline; }
  .match .about { overflow: hidden; text-overflow: ellipsis; }
  .match .others .stat:not(.minor) { display: block; }

  .snakes {
    order: 1;
    justify-content: center;
    width: 100%;
  }
}

/* With more than four snakes, health is only a bar. An upright phone has them in two rows. */
.crowded .snakes { gap: 0.1rem 0.5rem; }
.crowded .health { width: 1.8rem; height: 0.5rem; color: transparent; }

@media (width < 36rem) and (orientation: portrait) {
  .crowded { height: 5.7rem; padding-inline: 0; }
  .crowded .snakes { grid-auto-flow: row; grid-template-columns: repeat(4, minmax(0, 1fr)); }
}

/* The card lists all the snakes too, and a phone has no room for both. */
@media (width < 36rem) and (height < 44rem), (height < 28rem) {
  .crowded:has(+ main .result) { display: none; }
}
</style>
