import type { GameLog, LoggedDeath } from '../../records/game-log.ts'
import { namesOf } from '../round/seats.ts'
import { type Remark, remark } from '../words.ts'
import { deathRemark } from './ending-wording.ts'

/** What the log itself says about the result. A lone survivor is not called the winner unless the log does so. */
export function logEnding({ setup, positions, winner }: GameLog): Remark {
  if (winner === null)
    return positions.length === 1 ? remark('One position') : remark('The log ends with no result', 'No result')
  return remark(winner === 'draw' ? 'A draw' : `${namesOf(setup.match!)[winner]} wins`)
}

export function loggedDeath({ seat, cause, by, isTimeout }: LoggedDeath, names: readonly string[]): Remark {
  const { text, brief } = cause ? deathRemark(cause, seat, by, names) : remark(`${names[seat]} died`, 'died')
  return remark(`${text}${isTimeout ? ' after a timeout' : ''}`, `${names[seat]}: ${isTimeout ? 'timeout' : brief}`)
}

/** Who died on this tick and why, and the result if it is the last. */
export function logNews(log: GameLog, tick: number): Remark | null {
  const deaths = log.deaths?.filter(death => death.tick === tick) ?? []
  const news = deaths.map(death => loggedDeath(death, namesOf(log.setup.match!)))
  if (tick === (log.positions.at(-1)!.ticks ?? 0))
    news.push(logEnding(log))
  const joined = (part: keyof Remark) => news.map(item => item[part]).join('. ')
  return news.length > 0 ? remark(joined('text'), joined('brief')) : null
}
