// How a finished game compares with its ghost, with the best, and in the daily, in words.
import { MEDAL_EMOJI, medalFor } from '../modes/index.ts'
import { type GameRecord, isWin, meritOf } from '../records/record.ts'
import { type DailyBest, standingOf, type Verdict } from './verdict.ts'
import { medalName, type Remark, remark } from './words.ts'

/** The lead and its unit. If both games cleared a stage, the quicker one leads. */
function leadOver(record: GameRecord, other: Pick<GameRecord, 'cause' | 'ticks' | 'score'>): [number, string] {
  if (record.stage && isWin(record.cause) && isWin(other.cause))
    return [other.ticks - record.ticks, ' ticks']
  return [record.score - other.score, record.stage ? ' points' : '']
}

export function raceRemark(record: GameRecord): Remark | null {
  if (!record.ghost || record.cause === null)
    return null
  const [lead, unit] = leadOver(record, record.ghost)
  if (lead === 0)
    return remark('a tie with the ghost', 'a tie')
  return lead > 0
    ? remark(`you beat the ghost by ${lead}${unit}`, `won by ${lead}`)
    : remark(`the ghost wins by ${-lead}${unit}`, `lost by ${-lead}`)
}

export function streakText(verdict: Verdict): string | null {
  const streak = standingOf(verdict)?.streak
  return streak ? `${streak}-day streak` : null
}

/** How the game compares with the best. It may end in `!`, so put it last in a list. */
export function standingRemark(verdict: Verdict): Remark | null {
  const { record } = verdict
  const standing = standingOf(verdict)
  if (record.practice && record.cause !== null)
    return remark(record.stage ? 'practice: it earns no stars' : 'practice: not today\'s daily', 'practice')
  const isLostRace = record.ghost && leadOver(record, record.ghost)[0] < 0
  if (!standing || isLostRace || (record.stage && !isWin(record.cause)))
    return null
  const best = standing.otherBest ? meritOf(standing.otherBest) : 0
  if (meritOf(record) > best)
    return remark('a new best!', 'new best')
  if (meritOf(record) === best)
    return best > 0 ? remark('ties your best', 'ties best') : null
  const [lead, unit] = leadOver(record, standing.otherBest!)
  return lead < 0 ? remark(`${-lead}${unit} short of best`, `${-lead} short`) : null
}

/** The daily's result, to paste to a friend. */
export function shareLine({ day, score }: DailyBest, withEmoji = true): string {
  const { medal } = medalFor('daily', score)
  const line = `temir-sg daily ${day}: ${score} points, ${medalName(medal)}`
  return withEmoji ? `${line} ${MEDAL_EMOJI[medal]}` : line
}

/** The command that exports the daily's best game, for the friend to race. */
export function exportCommand({ id }: DailyBest): string {
  return `temir-sg export ${id} -o daily.json`
}
