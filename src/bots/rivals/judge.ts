import type { Figure, Scene } from './scene.ts'
import { type Claim, FAR, Territory } from './territory.ts'

/** Each weight on an empty board, and on a half full one. */
const WEIGHTS = {
  area: [1.5, 4], share: [1, 1], nearArea: [0.5, 0.5], food: [0.1, 0.05], foodNear: [0.5, 0.2], foodFar: [0.5, 0.2],
  larger: [0.3, 0.2], lead: [2, 1], size: [0.3, 0.1], trapped: [2, 2], hungry: [1, 1], starving: [2, 2],
  offCentre: [-0.3, 0], chase: [0.2, 0.2],
}
export type Weights = Record<keyof typeof WEIGHTS, number>

export class Judge {
  readonly territory: Territory
  weights: Weights

  constructor(scene: Scene) {
    const { arena } = scene
    this.territory = new Territory(arena, Math.min(FAR - 1, arena.across.length + arena.down.length))
    const filled = Math.min(1, 2 * scene.snakes.reduce((sum, { size }) => sum + size, 0) / arena.floorSize)
    this.weights = Object.fromEntries(Object.entries(WEIGHTS)
      .map(([name, [early, late]]) => [name, early * (1 - filled) + late * filled])) as Weights
  }

  valueOf(scene: Scene): number {
    const { weights, territory } = this
    const { snakes, arena, others } = scene
    const me = snakes[0]
    let foe = me
    for (let index = 1; index < snakes.length; index++) {
      if (snakes[index].isAlive && (foe === me || snakes[index].size > foe.size))
        foe = snakes[index]
    }
    const lead = me.size - foe.size
    territory.flood(scene, lead)
    const { mine, theirs } = territory
    const own = this.standingOf(scene, me, mine, 1)
    if (others === 0)
      return own + me.size * 0.3
    const distance = arena.distance(me.head, foe.head)
    const theirArea = theirs.area / others
    const sign = Math.sign(lead)
    const share = (mine.area - theirArea) / (mine.area + theirArea)
    return own - this.standingOf(scene, foe, theirs, others)
      + weights.share * share
      + weights.larger * sign
      + weights.lead * lead / (Math.abs(lead) + 4)
      + weights.size * lead / 4
      + weights.chase * sign * 4 / (distance + 2)
  }

  private standingOf(scene: Scene, snake: Figure, claim: Claim, count: number): number {
    const { arena, hunger } = scene
    const { weights } = this
    const span = arena.across.length + arena.down.length
    let value = (weights.area * claim.area / arena.floorSize
      + weights.nearArea * claim.nearArea / 16 + weights.food * Math.sqrt(claim.food)) / count
      + weights.foodNear * 3 / (claim.foodDistance + 2)
      - weights.foodFar * Math.min(claim.foodDistance, span) / span
      + weights.offCentre * 2 * arena.offCentre(snake.head) / span
    if (claim.trappedAt > 0)
      value -= weights.trapped
    if (hunger) {
      const spare = snake.health - Math.min(claim.foodDistance, span)
      value -= weights.hungry * 8 / (Math.max(spare, 0) + 8)
      if (spare < 0)
        value -= weights.starving
    }
    return value
  }
}
