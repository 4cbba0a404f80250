import { type Bot, checkLevel, type Level } from './level.ts'
import { createCautiousBot, createGreedyBot } from './simple.ts'
import { createWinningBot } from './solver/index.ts'

export type { Bot, Level }

/** An autopilot for one game. Level 1 is greedy, 2 also avoids small enclosed areas, and 3 fills the board. */
export function createBot(level: Level = 3): Bot {
  checkLevel(level)
  switch (level) {
    case 1: return createGreedyBot()
    case 2: return createCautiousBot()
    case 3: return createWinningBot()
  }
}
