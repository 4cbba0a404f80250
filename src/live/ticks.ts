// One tick on its way from the host's engine to a guest's.
import CRC32 from 'crc-32'
import { DIRECTIONS, wayOf } from '../engine/directions.ts'
import type { Engine, Moves } from '../engine/engine.ts'
import type { HostMessage } from './protocol.ts'

export type TickMessage = Extract<HostMessage, { type: 'tick' }>

/** The position holds the number of the tick, so a tick that was missed shows too. */
function checksumOf(engine: Engine): number {
  return CRC32.str(JSON.stringify(engine.position())) >>> 0
}

/** The tick that an engine has just played. */
export function tickMessageOf(engine: Engine): TickMessage {
  return { type: 'tick', moves: engine.snakes.map(({ heading }) => wayOf(heading)).join(''), check: checksumOf(engine) }
}

/** The moves of a tick, or `null` if they would not take this engine to the host's position. */
export function movesOf({ moves: digits, check }: TickMessage, engine: Engine): Moves | null {
  const moves = [...digits].map(digit => DIRECTIONS[Number(digit)])
  const trial = engine.clone()
  trial.step(moves)
  return checksumOf(trial) === check ? moves : null
}
