<!-- The keys that work now, each as a button. Under a board, each has a slot of its own, so that none moves. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Control, controlsOf } from '../../../app/controls/index.ts'
import { noteOf } from '../../../app/status/footer-note.ts'
import { isTouchFirst, isUpright } from '../../tab/device.ts'
import Arrows from './Arrows.vue'
import { injectGame } from '../context.ts'
import ControlButton from './ControlButton.vue'
import Onward from '../result/Onward.vue'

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

const kind = computed(() => {
  return !game.scene ? 'menu' : game.replay ? 'replay' : game.round!.isAutopilot ? 'watched' : 'played'
})

const idOf = ({ id }: Control) => SAME_BUTTON[id] ?? id

function slotOf(control: Control): string {
  const { live, others } = SLOTS[kind.value]
  if ([...live, ...others].includes(idOf(control)))
    return idOf(control)
  return control.keys.includes('up') || control.keys.includes('left') ? 'arrows' : 'rest'
}

/** Whether the screen has a button of its own for a control. */
function isElsewhere({ id, keys, isOnScreen }: Control): boolean {
  if (game.screen.name === 'over')
    return ON_CARD.includes(id) || (isTouchFirst.value && keys.includes('enter'))
  return isTouchFirst.value && Boolean(isOnScreen)
}

const controls = computed(() => controlsOf(game).filter(control => control.label !== null && !isElsewhere(control)))
const hasOnward = computed(() => isTouchFirst.value && game.screen.name === 'over' && !game.isHolding)
const controlsAt = (slot: string) => controls.value.filter(control => slotOf(control) === slot)
const note = computed(() => noteOf(game)?.text)
</script>

<template>
  <footer :class="[kind, { slotted: game.scene, upright: isUpright }]">
    <p class="note" role="status"><b v-if="note">{{ note }}</b></p>
    <div v-for="(slots, group) in SLOTS[kind]" :key="group" :class="group">
      <div v-for="slot in slots" :key="slot" class="slot" :class="slot">
        <!-- Keyed by ID, so that a focused or pressed button never turns into another control. -->
        <template v-if="slot !== 'arrows'">
          <ControlButton v-for="control in controlsAt(slot)" :key="idOf(control)" :control />
          <Onward v-if="slot === 'pause' && hasOnward" />
        </template>
        <Arrows v-else-if="!isTouchFirst" :controls="controlsAt(slot)" />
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

.slotted.upright .live {
  justify-content: space-between;
  align-items: end;
  width: 100%;
}

.slotted.upright:not(.replay) .live { order: -1; }

/* One row, with the button that starts, pauses and plays again under the right thumb. */
@media (pointer: coarse) {
  .slotted:not(.replay) .slot.pause { width: clamp(6.2rem, 27vmin, 9rem); }
  .slotted.played.played .live { order: 1; width: auto; }
  .played .others { flex: 1 1 50%; justify-content: end; min-width: 0; }
  .slotted .quit:empty { display: none; }
}

@media (width < 360px) {
  .slotted .slot { font-size: 13px; }
}

@media (pointer: coarse) and (orientation: landscape) {
  .played .note { flex: 1; justify-content: start; margin-bottom: 0.8rem; }
  .played .others { flex: none; }
  .played .again:empty { display: none; }
  .slotted.played .slot.pause { width: 7.5rem; }
  .slotted:not(.played) .others { flex: 1 1 30%; min-width: 0; max-width: fit-content; }
}

/* On a small phone, the slider has taken the note's room. */
@media (height < 640px) {
  .replay .note { height: 0; }
}
</style>
