import type { Engine } from '../engine/engine.ts'
import { engineAt } from '../modes/game-setup.ts'

/** These are fixed, so that a bot that searches plays a game the same way each time. */
const MADE_UP_SEEDS = ['made-up', 'made-up too']

/**
 * A bot gets a stand-in instead of the real game: one object with a made-up seed, which shares no mutable state with
 * the real one. The returned function copies the real game into it, which also undoes whatever the bot did to it.
 */
export function createStandIn(first: Engine): (real: Engine) => Engine {
  const seed = MADE_UP_SEEDS.find(each => each !== first.seed)
  const standIn: Engine = engineAt({ ...first.options, seed }, first.position())
  const { options } = standIn
  return (real) => {
    standIn.mirror(real, options)
    return standIn
  }
}
