import type { Step, TurnError } from './types.ts'

// Every result of `tick` and `turn` is frozen and shared, so that neither allocates.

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

function refusal(code: TurnError['code'], message: string): TurnError {
  return Object.freeze({ code, message })
}

export const NOT_ACTIVE = refusal('not_active', 'The game is over.')
export const SAME_DIRECTION = refusal('same_direction', 'The snake is already going that way.')
export const REVERSE = refusal('reverse', 'The snake cannot turn back on itself.')
