<script setup lang="ts">
import { computed } from 'vue'
import { captionOf, statsOf } from '../../../app/stats.ts'
import { printable } from '../../../modes/index.ts'
import { injectGame } from './context.ts'
import Swatch from './Swatch.vue'

const game = injectGame()

const stats = computed(() => statsOf(game, { showsCaption: false }))
const isMinor = (rank: number) => rank < 3 && stats.value.length > 4
const about = computed(() => {
  const played = (game.replay ?? game.round)?.scene.setup
  if (!played)
    return null
  const { mode, maze, day, stage, options } = played
  const board = captionOf(played) ?? printable(maze ?? day ?? `${options.cols}×${options.rows}`)
  return { mode, board, seed: day || stage ? null : printable(options.seed) }
})
</script>

<template>
  <header>
    <p v-if="about" class="about">
      <b>{{ about.mode }}</b> <bdi>{{ about.board }}</bdi>
      <small v-if="about.seed" class="dim">Seed <bdi>{{ about.seed }}</bdi></small>
    </p>
    <p class="stats">
      <span
        v-for="{ label, value, tone, rank, seat } in stats" :key="label" class="stat" :class="{ minor: isMinor(rank) }"
      >
        <small v-if="value" class="dim">
          <Swatch v-if="seat !== undefined" :seat="seat" />
          <bdi :class="{ minor: seat !== undefined && stats.length > 4 }">{{ ` ${label} ` }}</bdi>
        </small>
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

.about,
.about small {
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

@media (width < 36rem) {
  header {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    height: 4.2rem;
  }

  .about {
    max-width: 100%;
  }

  .about small {
    display: inline;
    margin-left: 0.5rem;
  }

  .stats {
    gap: 0.6rem;
  }

  .stat {
    min-width: 2rem;
  }

  .stat b {
    font-size: 1rem;
  }

  .minor {
    display: none;
  }
}
</style>
