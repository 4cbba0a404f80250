import type { Pilot } from '../pilot.ts'
import type { Tracker } from '../tracker.ts'
import { createLoopPilot } from './loops/pilot.ts'
import { createStreetPilot } from './streets/pilot.ts'

export function createWinningPilot(snake: Tracker): Pilot {
  // Created on first use, because most games only need the street pilot.
  let loopPilot: Pilot | undefined
  const standby = (): number => (loopPilot ??= createLoopPilot(snake))()
  return createStreetPilot(snake, standby) ?? standby
}
