import { RESTS, type Scene } from './scene.ts'
import { FAR, Territory } from './territory.ts'

/** Level 1 turns too late for the food on one tick in this many, and too late for a crash in that many. */
const DAWDLES = 4
const BLUNDERS = 12

/** What a step leads to, if the other snakes stand still. */
interface Prospect {
  readonly way: number
  readonly foodDistance: number
  readonly area: number
  readonly isTrap: boolean
  /** It reaches fewer cells before the others than it needs. */
  readonly isTight: boolean
  /** A head of at least its size can step onto the same cell. */
  readonly isRisky: boolean
}

/** Level 1 makes for the nearest food, blind to traps and heads, and is sometimes slow to turn. */
export function greedyWay(scene: Scene, heading: number, luck: number): number {
  const prospects = prospectsOf(scene, heading)
  const isClearAhead = prospects.some(({ way }) => way === heading)
  if (luck % (isClearAhead ? DAWDLES : BLUNDERS) === 0)
    return heading
  return prospects.sort((one, other) => one.foodDistance - other.foodDistance)[0]?.way ?? heading
}

/** Level 2 makes for the nearest food too, but keeps out of traps first, and then away from larger heads. */
export function carefulWay(scene: Scene, heading: number): number {
  return prospectsOf(scene, heading).sort((one, other) => Number(one.isTrap) - Number(other.isTrap)
    || Number(one.isRisky) - Number(other.isRisky)
    || Number(one.isTight) - Number(other.isTight)
    || (one.isTrap || one.isTight ? 0 : one.foodDistance - other.foodDistance)
    || other.area - one.area)[0]?.way ?? heading
}

/** One for each step that hits nothing, beginning straight ahead. */
function prospectsOf(scene: Scene, heading: number): Prospect[] {
  const { arena, snakes: [me, ...others] } = scene
  const territory = new Territory(arena, FAR - 1)
  const open = scene.waysOf(me)
  others.forEach(other => other.target = RESTS)
  return [0, 1, 3, 2].map(turn => (heading + turn) % 4).filter(way => open >> way & 1).map((way) => {
    me.target = arena.exits[4 * me.head + way]
    const next = scene.step()
    territory.flood(next, 1, false)
    const { foodDistance, trappedAt } = territory.mine
    territory.flood(next, 0)
    const { area } = territory.mine
    return {
      way,
      area,
      foodDistance: next.snakes[0].size > me.size ? 0 : foodDistance,
      isTrap: trappedAt > 0,
      isTight: area < me.size,
      isRisky: others.some(other => other.size >= me.size && arena.distance(other.head, me.target) === 1),
    }
  })
}
