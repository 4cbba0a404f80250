import { botFrom, type Pilot } from '../pilot.ts'
import type { Bot } from '../level.ts'
import { createLoopPilot } from './loops/pilot.ts'
import { createStreetPilot } from './streets/pilot.ts'

export function createWinningBot(): Bot {
  return botFrom((snake) => {
    // Most games never leave the streets, so this pilot is made when it is first needed.
    let loopPilot: Pilot | undefined
    const standby = (): number => (loopPilot ??= createLoopPilot(snake))()
    return createStreetPilot(snake, standby) ?? standby
  })
}
