import { DIRECTIONS, reverseOf, wayOf } from '../engine/directions.ts'
import { defaultStart } from '../engine/options.ts'
import type { Direction, Start } from '../engine/types.ts'
import type { Floor } from './floor.ts'

export const CELLS_BEHIND_HEAD = 2

/** One second of travel at normal speed. More free cells ahead than this do not improve a start. */
const AMPLE_ROOM = 8

/** Left comes first, so that on open floor a maze starts as a classic game does. */
const WAYS = [3, 1, 0, 2]

export function hasRoomForBody(floor: Floor, { x, y, heading }: Start): boolean {
  return floor.runFrom(x, y, reverseOf(wayOf(heading)), CELLS_BEHIND_HEAD) === CELLS_BEHIND_HEAD
}

export function canMove(floor: Floor, { x, y, heading }: Start): boolean {
  return WAYS.some(way => way !== reverseOf(wayOf(heading)) && floor.beside(x, y, way) !== -1)
}

/** The valid start in a region that is nearest to `wanted`. The heading changes only if it fits nowhere. */
export function nearestStart(floor: Floor, region: readonly number[], wanted: Start): Start | null {
  if (hasRoomForBody(floor, wanted) && canMove(floor, wanted))
    return wanted
  const distanceTo = ({ x, y }: Start): number => Math.abs(x - wanted.x) + Math.abs(y - wanted.y)
  const nearestFacing = (headings: readonly Direction[]): Start | null => region
    .flatMap(cell => headings.map(heading => ({ x: cell % floor.cols, y: Math.floor(cell / floor.cols), heading })))
    .filter(start => hasRoomForBody(floor, start) && floor.beside(start.x, start.y, wayOf(start.heading)) !== -1)
    .reduce<Start | null>((best, start) => best && distanceTo(best) <= distanceTo(start) ? best : start, null)
  return nearestFacing([wanted.heading]) ?? nearestFacing(DIRECTIONS)
}

/** A start in the largest region that has one, or `null` if the snake fits nowhere with a free cell ahead. */
export function pickStart(floor: Floor, regions: readonly number[][]): Start | null {
  for (const region of regions.toSorted((a, b) => b.length - a.length)) {
    const start = pickStartIn(floor, region)
    if (start !== null)
      return start
  }
  return null
}

/** Picks the start with the most room ahead. Ties go to the one nearest to a classic game's start. */
function pickStartIn(floor: Floor, region: readonly number[]): Start | null {
  const usual = defaultStart(floor)
  let start: Start | null = null
  let mostRoom = 1
  let nearest = Infinity
  for (const cell of region) {
    const x = cell % floor.cols
    const y = Math.floor(cell / floor.cols)
    const distance = Math.abs(x - usual.x) + Math.abs(y - usual.y)
    if (mostRoom === AMPLE_ROOM && distance >= nearest)
      continue
    for (const way of WAYS) {
      const candidate = { x, y, heading: DIRECTIONS[way] }
      const room = hasRoomForBody(floor, candidate) ? floor.runFrom(x, y, way, AMPLE_ROOM) : 0
      if (room > mostRoom || (room === mostRoom && distance < nearest)) {
        start = candidate
        mostRoom = room
        nearest = distance
      }
    }
  }
  return start
}
