import { botFrom } from '../pilot.ts'
import type { Bot } from '../types.ts'
import { createStreetPilot } from './streets/pilot.ts'
import { createSurvivorPilot } from './survivor.ts'

export function createWinningBot(): Bot {
  return botFrom((snake) => {
    const survivor = createSurvivorPilot(snake)
    return createStreetPilot(snake, survivor) ?? survivor
  })
}
