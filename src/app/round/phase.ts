/** What a round is doing. It is plain data, so that a reload can restore it. */
export type Phase
  = | { name: 'waiting', isReverseRefused?: boolean }
    | PausedPhase
    | { name: 'countdown', count: number }
    | { name: 'running' }
    | { name: 'over' }

interface PausedPhase {
  name: 'paused'
  /** The round was still waiting for its first key, and waits again when the pause ends. */
  wasWaiting?: boolean
  /** The last key would have turned the snake back on itself. */
  isReverseRefused?: boolean
  /** Set if the round paused itself because a bot's move failed. */
  problem?: string
  /** In live play: who paused, and the guest whose connection has dropped. */
  by?: string
  waitingFor?: string
  /** In live play: the player at this screen may end the pause. */
  isOwn?: boolean
}

/** Whether the round is counting down or running, and so moves on without a key. */
export function isUnderWay({ name }: Phase): boolean {
  return name === 'countdown' || name === 'running'
}
