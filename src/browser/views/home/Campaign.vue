<!-- The map of the stages, and a preview of the chosen one. -->
<script setup lang="ts">
import { computed } from 'vue'
import { describeStage, MAP_COLUMNS, MAP_ROWS, type MapStage, stagesOnMap } from '../../../app/home/campaign-map.ts'
import { starsText } from '../../../app/words.ts'
import { injectGame } from '../context.ts'
import Preview from './Preview.vue'

const game = injectGame()
const campaign = game.campaign!

const places = computed(() => stagesOnMap(campaign))
const stage = computed(() => describeStage(campaign))

function play(): void {
  if (campaign.chosen <= campaign.newestOpen)
    game.playStage(campaign.chosen)
}

/** A pointer's click only chooses a stage. Enter and Space also arrive as clicks, but with no click count. */
function onClick({ detail }: MouseEvent, number: number): void {
  campaign.choose(number)
  if (detail === 0)
    play()
}

/** An SVG path through the stages, which swings out where it goes down to the next row. */
function pathThrough(stages: MapStage[]): string {
  return stages.map(({ column, row }, index) => {
    const swing = column + (column === 0 ? -0.58 : 0.58)
    const isBend = index > 0 && row !== stages[index - 1].row
    return isBend ? `C ${swing} ${row - 1} ${swing} ${row} ${column} ${row}` : `${index ? 'L' : 'M'} ${column} ${row}`
  }).join(' ')
}
</script>

<template>
  <main class="campaign">
    <nav class="card" aria-label="Stages" :style="{ '--columns': MAP_COLUMNS, '--rows': MAP_ROWS }">
      <svg :viewBox="`-0.5 0 ${MAP_COLUMNS} ${MAP_ROWS}`" preserveAspectRatio="none" aria-hidden="true">
        <path class="ahead" :d="pathThrough(places)" />
        <path class="travelled" :d="pathThrough(places.filter(({ isOpen }) => isOpen))" />
      </svg>
      <button
        v-for="{ number, name, column, row, isChosen, isOpen, stars } in places"
        :key="number"
        :aria-current="isChosen"
        :aria-label="`Stage ${number}, ${isOpen ? starsText(stars) : 'closed'}, ${name}`"
        :class="{ dim: !isOpen, next: isOpen && stars === 0 }"
        :style="{ gridArea: `${row + 1} / ${column + 1}` }"
        @click="onClick($event, number)"
        @focus="campaign.choose(number)"
        @dblclick="play"
      >
        <b>{{ number }}</b>
        <span>{{ name }}</span>
        <span v-if="isOpen" class="stars"><i>{{ '★'.repeat(stars) }}</i>{{ '★'.repeat(3 - stars) }}</span>
      </button>
    </nav>
    <section aria-live="polite">
      <Preview :setup="stage.setup" />
      <h2>{{ stage.title }}</h2>
      <p>{{ stage.news }}</p>
      <p class="dim"><small>{{ stage.goal }}<br>{{ stage.par }}</small></p>
      <p v-if="stage.obstacle" class="last bad">{{ stage.obstacle }}</p>
      <button v-else class="last primary" @click="play">Play</button>
    </section>
  </main>
</template>

<style scoped>
/* The empty first and last rows centre the map, and shrink to nothing when it scrolls. */
.campaign {
  display: grid;
  grid-template: '. .' 1fr 'map stage' auto '. .' 1fr / minmax(0, 29rem) minmax(0, 30rem);
  justify-content: center;
  column-gap: 2rem;
  padding: 0.5rem;
  overflow: auto;
}

nav {
  --badge: 2.2rem;
  --padding: min(0.9rem, 1.5vw);

  position: relative;
  grid-area: map;
  display: grid;
  grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
  padding: var(--padding);
}

/* It is moved down by half a badge, so that the path runs through the middle of each. */
svg {
  position: absolute;
  top: calc(var(--padding) + var(--badge) / 2);
  left: var(--padding);
  width: calc(100% - 2 * var(--padding));
  height: calc(100% - 2 * var(--padding));
  overflow: visible;
  pointer-events: none;
}

path {
  fill: none;
  stroke-linecap: round;
  vector-effect: non-scaling-stroke;
}

.ahead {
  stroke: var(--line);
  stroke-width: 0.3rem;
  stroke-dasharray: 0 0.7rem;
}

.travelled {
  stroke: var(--accent);
  stroke-width: 0.7rem;
}

nav button,
nav button:hover {
  position: relative;
  display: grid;
  place-content: start center;
  justify-items: center;
  min-height: calc(var(--badge) + 3.4 * var(--small));
  padding: 0;
  font-size: var(--small);
  white-space: nowrap;
  background: none;
  outline: none;
}

nav b {
  display: grid;
  place-content: center;
  width: var(--badge);
  height: var(--badge);
  margin-bottom: 0.2rem;
  border-radius: 50%;
  font-size: 1.1rem;
  color: var(--on-accent);
  background: var(--accent);
}

.next b {
  color: #10202b;
  background: #ffc531;
}

.dim b {
  color: inherit;
  background: var(--page);
}

.stars {
  font-size: 1.2em;
  line-height: 1;
  color: var(--line);
}

.stars i {
  font-style: normal;
  color: light-dark(#dc9500, #ffc531);
}

[aria-current='true'] {
  font-weight: 700;
}

[aria-current='true'] b {
  box-shadow: 0 0 0 0.15rem var(--card), 0 0 0 0.3rem var(--text);
}

section {
  grid-area: stage;
  display: grid;
  grid-template-rows: minmax(7rem, min(19rem, 38vh));
  align-content: center;
  gap: 0.3rem;
  text-align: center;
}

.last {
  display: grid;
  place-content: center;
  margin-top: 0.4rem;
  height: max(var(--target), 2.8rem);
}

/* On a phone that is held sideways, only the map scrolls. */
@media (height < 32rem) and (orientation: landscape) {
  .campaign {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    column-gap: 2vw;
    padding: 0.2rem;
  }

  section {
    position: sticky;
    top: 0;
    grid-template-rows: 20vh;
    gap: 0.1rem;
    line-height: 1.15;
    align-self: start;
  }

  h2 {
    font-size: 1.1rem;
  }
}

@media (width < 42rem) and (height >= 32rem), (width < 42rem) and (orientation: portrait) {
  .campaign {
    grid-template: '.' 1fr 'map' auto '.' 1rem 'stage' auto '.' 1fr / minmax(0, 29rem);
  }

  /* The chosen stage and its Play button stay in view while the map scrolls. */
  section {
    position: sticky;
    bottom: -0.5rem;
    grid-template: auto auto auto auto / 2fr 3fr;
    padding: 0.4rem 0;
    background: var(--page);
  }

  section > :first-child {
    grid-row: span 3;
  }

  h2 {
    font-size: 1.1rem;
  }

  .last {
    grid-column: span 2;
  }
}
</style>
