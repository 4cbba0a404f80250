// How a finished game compares: with its ghost, with the best, and in the daily.
import { MEDAL_EMOJI, medalFor, streaksOf } from '../modes/index.ts'
import { counts, type GameRecord, isWin, meritOf, setupOf } from '../records/record.ts'
import type { Store } from '../records/store.ts'
import { medalName, type Remark, remark } from './words.ts'

/** What the store says of a finished game, once it has it. */
export interface Standing {
  /** The best of the other games under the same rules. */
  otherBest: GameRecord | null
  streak: number
}

/** The best stored game of one date's daily. */
export interface DailyBest {
  day: string
  score: number
  id: string
}

/** Asked once the game is saved, as another copy may have stored a better one meanwhile. */
export async function readStanding(store: Store, id: string, record: GameRecord): Promise<Standing | null> {
  if (!counts(record) || (record.match && !record.stage))
    return null
  const otherBest = (await store.best(setupOf(record), id))?.record ?? null
  return { otherBest, streak: record.day ? streaksOf(await store.dailyDays(), record.day).present : 0 }
}

/** Of two that cleared a stage, the quicker leads. */
function leadOver(record: GameRecord, other: Pick<GameRecord, 'cause' | 'ticks' | 'score'>): [number, string] {
  if (record.stage && isWin(record.cause) && isWin(other.cause))
    return [other.ticks - record.ticks, ' ticks']
  return [record.score - other.score, record.stage ? ' points' : '']
}

export function raceRemark(record: GameRecord): Remark | null {
  if (!record.ghost)
    return null
  const [lead, unit] = leadOver(record, record.ghost)
  if (lead === 0)
    return remark('a tie with the ghost', 'a tie')
  return lead > 0
    ? remark(`you beat the ghost by ${lead}${unit}`, `won by ${lead}`)
    : remark(`the ghost wins by ${-lead}${unit}`, `lost by ${-lead}`)
}

export function standingRemark(record: GameRecord, standing: Standing | null): Remark | null {
  if (record.practice)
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

export function isFinishedDaily(record: GameRecord): boolean {
  return record.day !== null && record.cause !== null && counts(record)
}

export async function readDailyBest(store: Store, daily: GameRecord): Promise<DailyBest | null> {
  const best = await store.best(setupOf(daily))
  return best && { day: daily.day!, score: best.record.score, id: best.id }
}

/** The daily's result, to paste to a friend. */
export function shareLine({ day, score }: DailyBest, withEmoji = true): string {
  const { medal } = medalFor('daily', score)
  const line = `temir-sg daily ${day}: ${score} points, ${medalName(medal)}`
  return withEmoji ? `${line} ${MEDAL_EMOJI[medal]}` : line
}

/** Writes the game behind that line, for the friend to race. */
export function exportCommand({ id }: DailyBest): string {
  return `temir-sg export ${id} -o daily.json`
}
