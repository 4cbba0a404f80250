import type { Engine, GameSetup } from '../modes/index.ts'
import { toAsciiJson } from './record.ts'

/** Where a game stands, as the two arguments of `new SnakeGame` or `new Match`. */
export function positionText({ options }: GameSetup, engine: Engine): string {
  return toAsciiJson({ options, position: engine.position() })
}
