import type { LobbyScreen } from '../../src/app/screen.ts'
import { useHosting } from './useHosting.ts'
import { useJoining } from './useJoining.ts'
import type { LiveCore } from './useLive.ts'

/** For a front end that can both host and join. */
export function useLobby(core: LiveCore, { rules }: LobbyScreen) {
  return rules ? useHosting(core, rules) : useJoining(core)
}
