import type { GameLog } from '../../records/game-log.ts'
import { namesOf } from '../round/seats.ts'
import { type Remark, remark } from '../words.ts'

/** What the log itself says about the result. A lone survivor is not called the winner unless the log does so. */
export function logEnding({ setup, positions, winner }: GameLog): Remark {
  if (winner === null)
    return positions.length === 1 ? remark('One position') : remark('The log ends with no result', 'No result')
  return remark(winner === 'draw' ? 'A draw' : `${namesOf(setup.match!)[winner]} wins`)
}
