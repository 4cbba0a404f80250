// A model of a human player: it knows a good move, but is slow to notice new food and sometimes turns late.
// Its good move is that of the medals' bot or, in a match, of a normal rival. There, any snake's meal distracts it.
// A key that is more than half a tick late turns it one cell late, so speed and narrow passages cause crashes.
import { createRival } from '../dist/index.js'
import { createForager, createRandom } from './.build/internals.js'

/** The delay between new food appearing and the first turn toward it. It is uniform over this range. */
const REACTION_MS = { least: 150, most: 450 }
/** The standard deviation of a key press's timing, around the middle of its tick. */
const JITTER_MS = 30

/** A normally distributed random number, from the Box-Muller transform. */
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

/** Returns a function to call once per tick, which gives the first snake's direction. The seed sets its delays. */
export function createModelPlayer(game, seed) {
  const { bestMove, heading, isBlocked, meals } = game.snakes.length > 1 ? duelView(game) : soloView(game)
  const random = createRandom(seed, 'model player')
  const reactionMs = () => REACTION_MS.least + random() * (REACTION_MS.most - REACTION_MS.least)
  let seen = meals()
  let unawareMs = 0
  let isKeyOnItsWay = false
  return () => {
    const tickMs = 1000 / game.speed
    unawareMs = meals() === seen ? unawareMs - tickMs : reactionMs()
    seen = meals()
    // The player avoids an obstacle even before noticing the new food, because the obstacle was already visible.
    const move = unawareMs > tickMs / 2 && !isBlocked() ? heading() : bestMove()
    isKeyOnItsWay = !isKeyOnItsWay && move !== heading() && JITTER_MS * deviate(random) > tickMs / 2
    return isKeyOnItsWay ? heading() : move
  }
}
