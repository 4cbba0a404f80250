import { shareLine } from '../modes/index.ts'
import type { GameRecord } from './record.ts'

/** Of some games in the order played, the line to paste for the player's best daily of the latest day. */
export function shareLineAmong(games: GameRecord[], withEmoji = true): string | null {
  const dailies = games.filter(({ day, cause, imported }) => day !== null && cause !== null && !imported)
  const day = dailies.at(-1)?.day
  const scores = dailies.filter(daily => daily.day === day).map(daily => daily.score)
  return day ? shareLine(day, Math.max(...scores), withEmoji) : null
}
