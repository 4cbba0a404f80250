import { createCautiousBot, createGreedyBot } from './simple.ts'
import { createWinningBot } from './solver/index.ts'
import type { Bot, Level } from './types.ts'

export type { Bot, Level }

/** An autopilot for one game. Level 1 is greedy, 2 also keeps out of pockets, and 3 fills the board. */
export function createBot(level: Level = 3): Bot {
  switch (level) {
    case 1: return createGreedyBot()
    case 2: return createCautiousBot()
    case 3: return createWinningBot()
  }
  const given = typeof level === 'string' ? `'${level}'` : String(level)
  throw new RangeError(`level must be 1, 2 or 3, not ${given}`)
}
