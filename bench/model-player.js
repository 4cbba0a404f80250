// A model of a person at the keys: it knows a good move, but is slow to notice and sometimes slow to turn.
import { createRival } from '../dist/index.js'
import { createForager, createRandom } from './.build/internals.js'

/** From new food appearing to the first turn towards it: anything in this range. */
const REACTION_MS = { least: 150, most: 450 }
/** The standard deviation of a key press about the middle of its tick. */
const JITTER_MS = 30

/** A normal deviate, by the Box-Muller transform. */
function deviate(random) {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random())
}

function soloView(game) {
  return {
    bestMove: createForager(game),
    heading: () => game.heading,
    isBlocked: () => game.peek(game.heading) !== null,
    meals: () => game.score,
  }
}

function duelView(match) {
  const rival = createRival(2)
  return {
    bestMove: () => rival(match, 0),
    heading: () => match.snakes[0].heading,
    isBlocked: () => match.peek(0, match.snakes[0].heading) !== null,
    meals: () => String(match.food),
  }
}

/** Gives the first snake's direction for each tick in turn. The seed decides its delays. */
export function createModelPlayer(game, seed) {
  const { bestMove, heading, isBlocked, meals } = 'snakes' in game ? duelView(game) : soloView(game)
  const random = createRandom(seed, 'model player')
  const reactionMs = () => REACTION_MS.least + random() * (REACTION_MS.most - REACTION_MS.least)
  let seen = meals()
  let unawareMs = 0
  let isKeyOnItsWay = false
  return () => {
    const tickMs = 1000 / game.speed
    unawareMs = meals() === seen ? unawareMs - tickMs : reactionMs()
    seen = meals()
    // A crash ahead was there to be seen before the food moved.
    const move = unawareMs > tickMs / 2 && !isBlocked() ? heading() : bestMove()
    isKeyOnItsWay = !isKeyOnItsWay && move !== heading() && JITTER_MS * deviate(random) > tickMs / 2
    return isKeyOnItsWay ? heading() : move
  }
}
