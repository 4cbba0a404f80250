<!-- The keys that work now, each as a button. Under a board, each has a slot of its own, so that none moves. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../../../app/controls/index.ts'
import { noteOf } from '../../../app/status/footer-note.ts'
import { isUpright } from '../../tab/quarter-turn.ts'
import Arrows from './Arrows.vue'
import { injectGame } from '../context.ts'
import ControlButton from './ControlButton.vue'
import { useTouch } from '../useTouch.ts'

/** A slot is named after its control's ID. `rest` takes the controls that have no slot of their own. */
const OF_ROUND = ['again', 'rest', 'home', 'help', 'quit']
const SLOTS = {
  played: { live: ['arrows', 'pause'], others: OF_ROUND },
  watched: { live: ['pace', 'step', 'pause'], others: OF_ROUND },
  replay: { live: ['seek', 'step', 'pace', 'pause'], others: ['rest', 'back', 'help', 'quit'] },
  menu: { live: ['arrows'], others: ['rest', 'quit'] },
}
/** One button starts, pauses and resumes a game, and one leads away from it. */
const SAME_BUTTON: Record<string, string> = { start: 'pause', lobby: 'home', leave: 'home' }
const ON_CARD = ['next', 'share']

const game = injectGame()
const { hasTouch, isTouchFirst } = useTouch()

const kind = computed(() => {
  return !game.scene ? 'menu' : game.replay ? 'replay' : game.round!.isAutopilot ? 'watched' : 'played'
})
const people = computed(() => kind.value === 'played' ? game.round!.steeredSeats.length : 0)
/** On a touch screen, only a lone player needs arrows. Menus are tapped, and several players swipe. */
const hasArrows = computed(() => !isTouchFirst.value || people.value === 1)

const idOf = ({ id }: Control) => SAME_BUTTON[id] ?? id

function slotOf(control: Control): string {
  const { live, others } = SLOTS[kind.value]
  if ([...live, ...others].includes(idOf(control)))
    return idOf(control)
  return control.keys.includes('up') || control.keys.includes('left') ? 'arrows' : 'rest'
}

const controls = computed(() => controlsOf(game).filter(({ id, label, isOnScreen }) => {
  return label !== null && !(isOnScreen && isTouchFirst.value) && !(game.screen.name === 'over' && ON_CARD.includes(id))
}))
const controlsAt = (slot: string) => controls.value.filter(control => slotOf(control) === slot)
const note = computed(() => noteOf(game)?.text)
</script>

<template>
  <footer :class="[kind, { slotted: game.scene, upright: isUpright, 'for-card': kind !== 'replay' && people < 2 }]">
    <p class="note" role="status"><b v-if="note">{{ note }}</b></p>
    <div v-for="(slots, group) in SLOTS[kind]" :key="group" :class="group">
      <div v-for="slot in slots" :key="slot" class="slot" :class="slot">
        <!-- Keyed by ID, so that a focused or pressed button never turns into another control. -->
        <template v-if="slot !== 'arrows'">
          <ControlButton v-for="control in controlsAt(slot)" :key="idOf(control)" :control />
        </template>
        <Arrows v-else-if="hasArrows" :controls="controlsAt(slot)" :is-pad="hasTouch && isUpright && people === 1" />
      </div>
    </div>
  </footer>
</template>

<style scoped>
footer {
  --slot: 5.8rem;
  --wide-slot: 7rem;
  /* Draws the footer over the board's shadow. */
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: center;
  width: min(100%, 60rem);
  margin-inline: auto;
  white-space: nowrap;
}

footer > *,
.slot {
  display: flex;
  align-items: center;
  justify-content: center;
}

.note {
  align-items: end;
  width: 100%;
}

b {
  padding: 0 0.7rem;
  border-radius: 0.7rem;
  overflow-wrap: anywhere;
  text-align: center;
  white-space: normal;
  color: #2b1d00;
  background: #f0b020;
}

.menu .others {
  flex: 1 1 20rem;
  align-items: end;
}

.menu .rest {
  flex: 1;
  flex-wrap: wrap;
  justify-content: start;
}

/* A note that needs a second line grows over what lies above it. */
.slotted .note { height: var(--note); }
.slotted .slot { min-height: var(--target); }
.slotted .slot:not(.arrows) { width: var(--slot); }
.slotted .slot:is(.pause, .again, .quit) { width: var(--wide-slot); }
.slotted .slot:is(.seek, .step, .pace) { width: calc(2 * var(--target) + 2.5rem); }
.slotted .slot > button { flex: 1; padding: 0; }

/* These buttons name no keys. The slider is enough to seek with. */
@media (pointer: coarse), (width < 560px) {
  footer { --slot: 4.4rem; --wide-slot: 4.4rem; }
  .seek { display: none; }
}

/* The arrows lie under the left thumb and pause under the right. */
.slotted.upright .live {
  justify-content: space-between;
  align-items: end;
  width: 100%;
}

/* The result's card covers the first row, which takes all the height that leaves the board half of the screen. */
.slotted.upright.for-card .live { min-height: calc(68dvh - 63vw - 10.5rem); }
.slotted.upright:not(.replay) .live { order: -1; }

/* On a small phone, the slider has taken the note's room. */
@media (height < 640px) {
  .replay .note { height: 0; }
}
</style>
