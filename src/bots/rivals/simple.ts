import { listOf } from './bits.ts'
import { RESTS } from './figure.ts'
import type { Situation } from './situation.ts'
import { Territory } from './territory.ts'

/** Level 1 does not crash by itself until it has grown to this size. */
const CARELESS_SIZE = 10
/** From then on, it fails to turn away from one crash in this many. */
const BLUNDERS = 10
/** Straight on, right, left and back. */
const TURNS = [0, 1, 3, 2]

/** What a step leads to. */
interface Prospect {
  readonly way: number
  readonly foodDistance: number
  /** There is no way out, even if the others stand still. */
  readonly isTrap: boolean
  /** A head of at least its size can step onto the same cell. */
  readonly isRisky: boolean
  readonly room: number
}

/** Numbers that stand in for dice. One stays the same until the next meal, and the other changes with each step. */
export interface Luck {
  readonly ofMeal: number
  readonly ofStep: number
}

/** Level 1 makes for the nearest food, blind to heads, and is sometimes slow to turn. */
export function greedyWay(situation: Situation, heading: number, luck: Luck): number | undefined {
  const isCareless = situation.snakes[0].size >= CARELESS_SIZE
  const prospects = prospectsOf(situation, heading)
  const ahead = prospects.find(({ way }) => way === heading)
  if (ahead === undefined && isCareless && luck.ofStep % BLUNDERS === 0)
    return heading
  const best = bestOf(prospects, ({ isTrap, foodDistance }) => [Number(isTrap && !isCareless), foodDistance])
  // It overshoots in one direction only, or it could circle the same food for ever.
  const overshoots = luck.ofMeal % 4 === heading && best?.foodDistance === 0 && ahead?.isTrap === false
  return overshoots ? heading : best?.way
}

/** Level 2 makes for food too, but keeps out of traps first, and then away from larger heads. */
export function carefulWay(situation: Situation, heading: number): number | undefined {
  const { size } = situation.snakes[0]
  return bestOf(prospectsOf(situation, heading), ({ isTrap, isRisky, room, foodDistance }) =>
    [Number(isTrap), Number(isRisky), -Math.min(room, size), foodDistance, -room])?.way
}

/** The one with the lowest first cost. Later costs break ties. */
function bestOf(prospects: Prospect[], costsOf: (prospect: Prospect) => number[]): Prospect | undefined {
  return prospects.toSorted((one, other) => {
    const otherCosts = costsOf(other)
    return costsOf(one).map((cost, index) => cost - otherCosts[index]).find(difference => difference !== 0) ?? 0
  })[0]
}

/** One for each step that hits nothing, beginning straight ahead. */
function prospectsOf(situation: Situation, heading: number): Prospect[] {
  const { arena, snakes: [me, ...others] } = situation
  const territory = new Territory(arena)
  const { mine } = territory
  const open = situation.waysOf(me)
  return TURNS.map(turn => (heading + turn) % 4).filter(way => open >> way & 1).map((way) => {
    me.target = arena.exits[4 * me.head + way]
    others.forEach(other => other.target = RESTS)
    const next = situation.step()
    territory.flood(next, null)
    return {
      way,
      foodDistance: next.snakes[0].size > me.size ? 0 : mine.foodDistance,
      isTrap: mine.isTrapped,
      isRisky: others.some(other => other.size >= me.size && arena.distance(other.head, me.target) === 1),
      room: roomAfter(situation, territory),
    }
  })
}

/** The cells that it has to spare after its step, if the nearest other snake makes the worst answer. */
function roomAfter(situation: Situation, territory: Territory): number {
  const nearest = situation.snakes[1]
  const answers = nearest ? listOf(situation.waysOf(nearest)) : []
  const room = () => {
    const next = situation.step()
    territory.flood(next, next.foe)
    return Math.min(territory.mine.area, territory.mine.slack)
  }
  if (answers.length === 0)
    return room()
  return Math.min(...answers.map((answer) => {
    nearest.target = situation.arena.exits[4 * nearest.head + answer]
    return room()
  }))
}
