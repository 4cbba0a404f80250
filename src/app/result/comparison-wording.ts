// How a finished game compares with its ghost and with the best, in words.
import { counts, type GameRecord, isWin, meritOf, type Run } from '../../records/record.ts'
import { type Remark, remark } from '../words.ts'
import { standingOf, type Verdict } from './verdict.ts'

/** The lead and its unit. If both games cleared a stage, the quicker one leads. */
export function leadOver(record: GameRecord, other: Run): [number, string] {
  if (record.stage && isWin(record.cause) && isWin(other.cause))
    return [other.ticks - record.ticks, ' moves']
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

/** A race that was lost is not celebrated, whatever its score. */
function isLostRace(record: GameRecord): boolean {
  return record.ghost !== undefined && leadOver(record, record.ghost)[0] < 0
}

/** By how much the game's merit exceeds the best of the other stored games, or `null` if they are not compared. */
function meritOverBest(verdict: Verdict): number | null {
  const { record } = verdict
  const other = standingOf(verdict)?.otherBest
  // A first game, or the first clear of a stage, has nothing to beat.
  if (!other || isLostRace(record) || (record.stage && !(isWin(record.cause) && isWin(other.cause))))
    return null
  return meritOf(record) - meritOf(other)
}

export function isNewBest(verdict: Verdict): boolean {
  return (meritOverBest(verdict) ?? 0) > 0
}

/** Why a game cannot be a best. The board says so before the first move, and the result says it again. */
export function practiceReason(record: GameRecord): string | null {
  if (counts(record))
    return null
  if (record.stage)
    return 'it earns no stars'
  if (record.practice && record.day !== null)
    return 'not today\'s daily'
  return record.match ? 'it does not count' : 'it cannot be a best'
}

/** How the game compares with the best. It may end in `!`, so put it last in a list. */
export function standingRemark(verdict: Verdict): Remark | null {
  const { record } = verdict
  if (record.position)
    return null
  if (!counts(record) && record.cause !== null)
    return remark(`practice: ${practiceReason(record)}`, 'practice')
  const merit = meritOverBest(verdict)
  if (merit === null)
    return null
  if (merit > 0)
    return remark('a new best!', 'new best')
  if (merit === 0)
    return meritOf(record) > 0 ? remark('ties your best', 'ties best') : null
  const [lead, unit] = leadOver(record, standingOf(verdict)!.otherBest!)
  return lead < 0 ? remark(`${-lead}${unit} short of best`, `${-lead} short`) : null
}
