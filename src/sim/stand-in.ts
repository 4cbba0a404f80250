import { SnakeGame } from '../engine/game.ts'
import { Match } from '../engine/match/match.ts'
import { reseeded } from '../engine/options.ts'
import type { Engine } from '../engine/engine.ts'

/** Always the same, so that a bot which searches plays a game the same way twice. */
const MADE_UP_SEEDS = ['made-up', 'made-up too']

/**
 * What a bot gets in place of one game: a single object, with a made-up seed, that each call brings to where the real
 * game stands. It shares nothing that can change with that game, and forgets whatever was done to it in between.
 */
export function createStandIn(first: Engine): (real: Engine) => Engine {
  const changes = { seed: MADE_UP_SEEDS.find(seed => seed !== first.seed) }
  if (first instanceof SnakeGame) {
    const game = first.clone(changes)
    const { options } = game
    return real => Object.assign(game, new SnakeGame(options, undefined, real as SnakeGame))
  }
  const match = new Match(reseeded(first.options, changes), (first as Match).position())
  const { options } = match
  return (real) => {
    match.mirror(real as Match, options)
    return match
  }
}
