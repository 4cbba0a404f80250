import { type Bot, checkLevel, type Level, type RivalLevel } from './level.ts'
import { botFrom } from './pilot.ts'
import { createCautiousPilot, createGreedyPilot } from './simple.ts'
import { createWinningPilot } from './solver/index.ts'

export type { Bot, Level, RivalLevel }

const PILOTS = { 1: createGreedyPilot, 2: createCautiousPilot, 3: createWinningPilot }

/** An autopilot for one game. Level 1 is greedy, 2 also avoids small enclosed areas, and 3 fills the board. */
export function createBot(level: Level = 3): Bot {
  checkLevel(level, [1, 2, 3])
  return botFrom(PILOTS[level])
}
