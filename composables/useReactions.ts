import { computed, type Ref, shallowRef, watch } from 'vue'
import { snapshotAfter } from '../src/app/board/reactions.ts'
import type { Snapshot } from '../src/app/board/snapshot.ts'
import type { Round, Scene } from '../src/app/model.ts'
import type { Clock } from '../src/app/platform.ts'

/** Crashed snakes blink before the card appears: lit, dark, lit. That is fewer than three flashes a second. */
const BEATS = 3
const BEAT_MS = 180

/** The snapshot to draw, with its reactions. Also delays the card for half a second when a round ends. */
export function useReactions(clock: Clock, scene: Readonly<Ref<Scene | null>>, round: Readonly<Ref<Round | null>>) {
  const beatsLeft = shallowRef(0)
  const snapshot = computed<Snapshot | null>((before) => {
    return scene.value && snapshotAfter(before, scene.value, round.value?.scene === scene.value ? round.value : null)
  })

  // A round that was already over when it opened, as after a reload, shows its card at once.
  watch([round, () => round.value?.phase.name === 'over'], ([now, isOver], [before]) => {
    beatsLeft.value = isOver && now === before ? BEATS : 0
  }, { flush: 'sync' })
  watch(beatsLeft, (left, _, onCleanup) => {
    if (left > 0)
      onCleanup(clock.after(BEAT_MS, () => beatsLeft.value--))
  }, { flush: 'sync' })

  return {
    snapshot,
    isHolding: computed(() => beatsLeft.value > 0),
    isBlinking: computed(() => beatsLeft.value % 2 === 1),
  }
}
