import { type Ref, watch } from 'vue'
import type { Round } from '../src/app/model.ts'
import type { GameCore } from './core.ts'

/** How long the result of a round stays on screen. */
const RESULT_MS = 2500

/**
 * Starts the next round of a watched match by itself. The result stays if the viewer is studying the round: if they
 * stepped to its end, or have opened its replay or the help.
 */
export function useNextRound({ host, screen }: GameCore, round: Readonly<Ref<Round | null>>, playNext: () => void) {
  let cancel: (() => void) | undefined

  watch(() => round.value?.phase.name, (phase, before, onCleanup) => {
    if (before === 'running' && phase === 'over' && round.value?.isAutopilot && round.value.hasNextRound) {
      cancel = host.clock.after(RESULT_MS, playNext)
      onCleanup(cancel)
    }
  }, { flush: 'sync' })
  watch(screen, ({ name }) => name !== 'over' && cancel?.(), { flush: 'sync' })
}
