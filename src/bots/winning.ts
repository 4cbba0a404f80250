import { findCycle } from './find-cycle.ts'
import { botFrom } from './pilot.ts'
import { createCautiousPilot } from './simple.ts'
import type { Bot } from './types.ts'

export function createWinningBot(): Bot {
  return botFrom((snake) => {
    const next = findCycle(snake)
    const cautious = createCautiousPilot(snake)
    let expected = snake.head
    return () => next !== null && snake.head === expected ? expected = next[expected] : cautious()
  })
}
