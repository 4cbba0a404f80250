// What moves a round forward. `useRound` picks one of four clocks, and works in the same way with each:
//
//   usePlayClock    people steer at this screen. A timer plays each tick.
//   useWatchClock   only bots play. The viewer sets the pace.
//   useHostClock    `usePlayClock`, with the guests' turns coming in and each tick going out.
//   useGuestClock   no timer. It plays each tick when the host's message arrives.
import type { Ref } from 'vue'
import type { Steering } from '../src/app/controls/keys.ts'
import type { Pace } from '../src/app/model.ts'
import type { Platform } from '../src/app/platform.ts'
import type { Phase } from '../src/app/round/phase.ts'
import type { Seating } from '../src/app/round/seats.ts'
import type { Engine } from '../src/engine/engine.ts'
import type { Recorder } from '../src/records/recorder.ts'

/** A clock plays ticks with `recorder.tick`, owns the round's phase, and reports through the three callbacks. */
export interface ClockOptions {
  platform: Platform
  id: string
  recorder: Recorder
  seating: Seating
  /** The phase to start in. */
  opening?: Phase
  /** Called after each tick. A fast watched game plays several ticks in a frame, and calls this once for them all. */
  onTick: () => void
  onPause: () => void
  /** Called once the phase is `over`. `wasRunning` is false if the viewer stepped to the last tick. */
  onEnd: (wasRunning: boolean) => void
}

export type RoundClock = SteeredClock | WatchedClock

/** Its timers and listeners stop with the effect scope that it was made in. */
interface AnyClock {
  /** The recorder's engine. It changes in place, so the clock triggers this ref after each tick. */
  engine: Readonly<Ref<Engine>>
  phase: Readonly<Ref<Phase>>
  /** The time between two ticks, or `null` while the round is not running. */
  intervalMs: Readonly<Ref<number | null>>
  /** A bot has kept the round waiting for so long that the player should be told. */
  isOverdue: Readonly<Ref<boolean>>
  /** In live play, these two are requests that the host may refuse. */
  pause: () => void
  unpause: () => void
}

export interface SteeredClock extends AnyClock {
  isAutopilot: false
  /** Starts the round, or ends its pause. */
  go: () => void
  steer: (steering: Steering) => void
}

export interface WatchedClock extends AnyClock {
  isAutopilot: true
  pace: Pace
  /** Pauses, and plays one tick. */
  stepOnce: () => void
}
