import { demand, demandNumber, demandWhole, isWhole, withDefaults } from '../checks.ts'
import { MIN_POSITION_SIDE, MIN_SIDE, resolveOptions } from '../options.ts'
import { FULL_HEALTH } from './contestant.ts'
import type { MatchOptions, MatchRules } from './types.ts'

export const MIN_PLAYERS = 2
export const MAX_PLAYERS = 8
/** More snakes than this always start in lanes. */
const MAX_WITHOUT_LANES = 4

/** The allowed names. Options shared with a solo game get their defaults and checks from `resolveOptions`. */
const UNSET: Record<keyof MatchRules, undefined> = {
  cols: undefined, rows: undefined, seed: undefined, wrap: undefined, walls: undefined, startSpeed: undefined,
  players: undefined, hunger: undefined, minFood: undefined, foodChance: undefined, alwaysGrow: undefined,
  hazardDamage: undefined, shrinkEvery: undefined, lanes: undefined,
}

export function hasLanes({ lanes = false, players = MIN_PLAYERS }: Pick<MatchOptions, 'lanes' | 'players'>): boolean {
  return lanes || players > MAX_WITHOUT_LANES
}

/** `seated` is how many snakes the position has, if there is one. */
export function resolveMatchOptions(options: MatchOptions, seated?: number): MatchRules {
  const given = withDefaults<MatchOptions>(options, UNSET, 'options')
  const {
    players = seated ?? MIN_PLAYERS, hunger = false, minFood = players, foodChance = 0, alwaysGrow = false,
    hazardDamage = 0, shrinkEvery = null, lanes = false, ...shared
  } = given
  const { cols, rows, seed, wrap, walls, startSpeed } = resolveOptions(shared, seated ? MIN_POSITION_SIDE : MIN_SIDE)
  demandWhole(players, 'players', seated === 1 ? 1 : MIN_PLAYERS, MAX_PLAYERS)
  demand(typeof hunger === 'boolean', 'hunger', 'true or false')
  demandWhole(minFood, 'minFood', 0, cols * rows)
  demandNumber(foodChance, 'foodChance', 0, 100)
  demand(typeof alwaysGrow === 'boolean', 'alwaysGrow', 'true or false')
  demandWhole(hazardDamage, 'hazardDamage', 0, FULL_HEALTH)
  demand(shrinkEvery === null || isWhole(shrinkEvery, 1, Infinity), 'shrinkEvery', 'a whole number, 1 or more, or null')
  demand(typeof lanes === 'boolean', 'lanes', 'true or false')
  return Object.freeze({
    cols, rows, seed, wrap, walls, startSpeed, players, hunger, minFood, foodChance, alwaysGrow,
    hazardDamage, shrinkEvery, lanes: hasLanes({ lanes, players }),
  })
}
