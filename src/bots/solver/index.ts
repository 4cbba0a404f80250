import type { Pilot } from '../pilot.ts'
import type { Tracker } from '../tracker.ts'
import { createLoopPilot } from './loops/pilot.ts'
import { createStreetPilot } from './streets/pilot.ts'

/** The loop pilot also steers on streets while the body is on no cycle, until a route leads back onto one. */
export function createWinningPilot(snake: Tracker): Pilot {
  // Created on first use, because most games only need the street pilot.
  let loopPilot: Pilot | undefined
  const standby = (): number => (loopPilot ??= createLoopPilot(snake))()
  return createStreetPilot(snake, standby) ?? standby
}
