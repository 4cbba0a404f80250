// The rules of an engine's game. The newer engine does not state them, so they are worked out from the frames.
import { isDeepStrictEqual } from 'node:util'
import { DEFAULT_SETTINGS, DEFAULT_TIMEOUT_MS, RULESET_NAMES } from '../../../battlesnake/state.ts'
import { FULL_HEALTH } from '../../../engine/match/contestant.ts'
import { RecordError } from '../../../records/record.ts'
import type { EngineGame, Frame } from './download.ts'

const MODES = ['battlesnake', 'royale', 'constrictor'] as const

/** What `--mode` and `--wrap` say. */
export interface GivenRules {
  mode?: string
  wrap?: boolean
}

const hazardsAt = ({ Hazards }: Frame, { x, y }: Frame['Food'][number]) => Hazards.filter(h => h.x === x && h.y === y)

/** Every move that a snake survived. */
function stepsOf(frames: Frame[]) {
  return frames.slice(1).flatMap((frame, turn) => frame.Snakes.flatMap(({ ID, Death, Body, Health }) => {
    const [head] = Body
    const before = frames[turn].Snakes.find(snake => snake.ID === ID)
    if (Death || !head || !before?.Body.length)
      return []
    const distance = Math.abs(head.x - before.Body[0].x) + Math.abs(head.y - before.Body[0].y)
    const isFed = Health === FULL_HEALTH && isDeepStrictEqual(Body.at(-1), Body.at(-2))
    const hazards = Health === FULL_HEALTH ? 0 : hazardsAt(frames[turn], head).length
    return { isWrap: distance > 1, isFed, damage: hazards ? Math.round((before.Health - 1 - Health) / hazards) : null }
  }))
}

/** In a royale, the first hazards are one side of the board, and more come at equal intervals. */
function shrinkIntervalOf({ Width, Height }: EngineGame, frames: Frame[], changes: number[]): number | undefined {
  const first = frames[changes[0]]?.Hazards ?? []
  const isColumn = first.length === Height && [0, Width - 1].some(side => first.every(({ x }) => x === side))
  const isRow = first.length === Width && [0, Height - 1].some(side => first.every(({ y }) => y === side))
  const isRegular = changes.every(turn => turn % changes[0] === 0)
  return frames[0].Hazards.length === 0 && (isColumn || isRow) && isRegular ? changes[0] : undefined
}

function evidenceOf(game: EngineGame, frames: Frame[]) {
  const steps = stepsOf(frames)
  const layouts = frames.map(({ Hazards }) => Hazards.map(({ x, y }) => `${x},${y}`).sort().join())
  const changes = [...layouts.keys()].filter(turn => turn > 0 && layouts[turn] !== layouts[turn - 1])
  return {
    wraps: steps.some(({ isWrap }) => isWrap),
    hasWalls: frames.at(-1)!.Snakes.some(({ Death }) => Death?.Cause === 'wall-collision'),
    // The official command puts food on a constrictor's board too, so food proves little.
    isConstrictor: steps.length > 0 ? steps.every(({ isFed }) => isFed) : frames[0].Food.length === 0,
    hasHazards: layouts.some(Boolean),
    hazardsChange: changes.length > 0,
    shrinkEvery: shrinkIntervalOf(game, frames, changes),
    damage: steps.find(({ damage }) => damage !== null)?.damage,
  }
}

/** `game` is that part of a request. `contradiction` says why the frames cannot come from its rules, if so. */
export function rulesOf(engineGame: EngineGame, frames: Frame[], given: GivenRules) {
  const { ID, Ruleset, RulesetName, Map: statedMap, SnakeTimeout } = engineGame
  const setting = (name: string, usual: number) => Number(Ruleset[name] || usual)
  const seen = evidenceOf(engineGame, frames)
  const stated = RulesetName || String(Ruleset.name ?? '')
  const modeOf = (isConstrictor: boolean, isRoyale: boolean) => MODES[isConstrictor ? 2 : Number(isRoyale)]
  const found = stated
    ? modeOf(stated.includes('constrictor'), [stated, statedMap].includes('royale') || Boolean(seen.shrinkEvery))
    : modeOf(seen.isConstrictor, Boolean(seen.shrinkEvery))
  const mode = given.mode ? MODES.find(name => name === given.mode) : found
  if (!mode)
    throw new RecordError('--mode must be standard, royale or constrictor for this game.')
  const wrap = stated ? stated.includes('wrapped') : given.wrap ?? seen.wraps
  const shrinkEvery = seen.shrinkEvery ?? setting('shrinkEveryNTurns', DEFAULT_SETTINGS.royale.shrinkEveryNTurns)
  const hasNoShrink = seen.hasHazards || frames.length > shrinkEvery

  const contradiction = [
    stated && (mode !== found || (given.wrap && !wrap)) && 'the engine states other rules',
    mode === 'constrictor' && !seen.isConstrictor && 'its snakes do not grow on every turn',
    mode !== 'constrictor' && seen.isConstrictor && 'its snakes grow on every turn, as in constrictor',
    mode === 'royale' && !seen.shrinkEvery && hasNoShrink && `no hazards close in every ${shrinkEvery} turns`,
    mode === 'battlesnake' && seen.shrinkEvery && 'its hazards close in, as in royale',
    wrap && seen.hasWalls && 'a snake hits the wall',
    !wrap && seen.wraps && 'a snake crosses the edge',
  ].find(Boolean)
  if (contradiction && (given.mode || given.wrap)) {
    const flags = [given.mode && `--mode ${mode}`, given.wrap && '--wrap'].filter(Boolean).join(' ')
    throw new RecordError(`The game does not fit ${flags}: ${contradiction}.`)
  }

  const isSolo = frames[0].Snakes.length === 1 && mode === 'battlesnake'
  const name = stated || RULESET_NAMES[isSolo ? 'solo' : mode][wrap ? 'wrapped' : 'solid']
  const map = mode === 'royale' || seen.shrinkEvery ? 'royale' : statedMap || (seen.hasHazards ? 'unknown' : 'standard')
  const settings = {
    foodSpawnChance: setting('foodSpawnChance', mode === 'constrictor' ? 0 : 15),
    minimumFood: setting('minimumFood', mode === 'constrictor' ? 0 : 1),
    ...DEFAULT_SETTINGS,
    hazardDamagePerTurn: seen.damage ?? setting('damagePerTurn', DEFAULT_SETTINGS.hazardDamagePerTurn),
    royale: { shrinkEveryNTurns: shrinkEvery },
  }
  const ruleset = { name, version: 'temir-sg', settings }
  const assumed = `${mode === 'battlesnake' ? name : mode}${wrap && mode !== 'battlesnake' ? ', wrapped' : ''}`
  return {
    game: { id: ID, ruleset, map, timeout: SnakeTimeout || DEFAULT_TIMEOUT_MS, source: 'custom' },
    warnings: stated || given.mode ? [] : [`Rules assumed from the frames: ${assumed}. The engine states none.`],
    contradiction: contradiction || (seen.hazardsChange && !seen.shrinkEvery ? 'its hazards move' : undefined),
  }
}
