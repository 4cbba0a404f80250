// What deleting a row of Records asks, and which games it removes.
import { localTime } from '../../modes/days.ts'
import { historiesOf, isRound, listedRoundOf } from '../../records/histories.ts'
import type { ListedRound, StoredGame, Summary } from '../../records/store.ts'
import { tallyOf } from '../round/scoreboard.ts'
import { type Remark, remark } from '../words.ts'
import { boardOf } from './rankings.ts'
import type { Row } from './table.ts'

export function deleteQuestion({ game, rounds, isRace }: Row): Remark {
  const { mode, score, date } = game!
  const when = localTime(new Date(date)).replace('T', ' ')
  if (isRound(game!)) {
    const [kind, wins] = [rounds ? 'match' : 'round', tallyOf(game!.match!)]
    return remark(`Delete the ${mode} ${kind}, ${wins}, ${when}, for good?`, `Delete ${kind} ${wins}?`)
  }
  const name = isRace ? 'your race' : mode
  return remark(`Delete ${name}, ${boardOf(game!)}, ${score} pts, ${when}, for good?`, `Delete ${name}, ${score} pts?`)
}

/**
 * The IDs to delete for `row`. `shown` is the table on screen, and `listed` is what the store has now, since another
 * copy may have played on. A match's new rounds are deleted too. A single game that has changed throws instead.
 */
export function idsToDelete(row: Row, shown: Row[], listed: Summary[], unsaved: StoredGame[]): string[] {
  const { game, rounds: shownRounds } = row
  if (!shownRounds) {
    if (listed.some(({ id, ticks }) => id === game!.id && ticks > game!.ticks))
      throw new Error('it was continued elsewhere')
    return [game!.id]
  }
  const unlisted = unsaved.filter(({ id }) => !listed.some(other => other.id === id)).map(listedRoundOf)
  const histories = historiesOf<ListedRound>([...unlisted, ...listed]).map(({ rounds }) => rounds.map(({ id }) => id))
  const idsWith = (wanted: Set<string>) => new Set(histories.filter(ids => ids.some(id => wanted.has(id))).flat())
  // Another history of this match keeps its rounds, also those that the two share.
  const kept = idsWith(new Set(shown.flatMap(other => other.rounds && other !== row ? other.game!.id : [])))
  // The oldest round goes first, so that a failure cannot leave an earlier round to be continued.
  return [...idsWith(new Set(shownRounds.map(({ id }) => id)))].filter(id => !kept.has(id))
}
