import type { Round } from '../model.ts'

/**
 * Something other than the pause key that takes the player away from a round.
 * - `covered`: the board is out of sight, as under the help or in a window that is too small.
 * - `blur`: the terminal or the tab has lost the focus.
 * - `suspend`: Ctrl-Z is about to stop the process.
 */
export type Interruption = 'covered' | 'blur' | 'suspend'

export function pausesRound(interruption: Interruption, { setup, isAutopilot }: Round): boolean {
  // One player's window must not stop everyone else. But nobody can play on with a process that has stopped.
  if (setup.match?.live)
    return interruption === 'suspend'
  return interruption !== 'blur' || !isAutopilot
}
