import type { Step, TurnError } from './types.ts'

// Every answer that `tick` and `turn` can give is frozen and shared, so that neither allocates.

function step(changes: Partial<Step>): Step {
  return Object.freeze({ moved: false, ate: false, grew: false, died: null, ...changes })
}

export const STOOD = step({})
export const HIT_WALL = step({ died: 'wall' })
export const HIT_BODY = step({ died: 'body' })
export const MOVED = step({ moved: true })
export const GREW = step({ moved: true, grew: true })
export const ATE = step({ moved: true, ate: true })
export const ATE_AND_GREW = step({ moved: true, ate: true, grew: true })
export const FILLED = step({ moved: true, ate: true, grew: true, died: 'full' })

export const NOT_ACTIVE: TurnError = Object.freeze({ code: 'not_active', message: 'The game is over.' })
export const SAME_DIRECTION: TurnError = Object.freeze({ code: 'same_direction', message: 'The snake is already going that way.' })
export const REVERSE: TurnError = Object.freeze({ code: 'reverse', message: 'The snake cannot turn back on itself.' })
