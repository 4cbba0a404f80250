import { type Ref, watch } from 'vue'
import type { Clock } from '../src/app/host.ts'
import type { Round } from '../src/app/model.ts'
import type { Screen } from '../src/app/screen.ts'

/** How long the result of a round stays on screen. */
const RESULT_MS = 2500

export interface UseNextRoundOptions {
  clock: Clock
  screen: Readonly<Ref<Screen>>
  round: Readonly<Ref<Round | null>>
  playNext: () => void
}

/**
 * Starts the next round of a watched match by itself. The result stays if the viewer is studying the round: if they
 * stepped to its end, or have opened its replay or the help.
 */
export function useNextRound({ clock, screen, round, playNext }: UseNextRoundOptions) {
  let cancel: (() => void) | undefined

  watch(() => round.value?.phase.name, (phase, before, onCleanup) => {
    if (before === 'running' && phase === 'over' && round.value?.isAutopilot && round.value.hasNextRound) {
      cancel = clock.after(RESULT_MS, playNext)
      onCleanup(cancel)
    }
  }, { flush: 'sync' })
  watch(screen, ({ name }) => name !== 'over' && cancel?.(), { flush: 'sync' })
}
