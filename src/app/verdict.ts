import type { Cause } from '../engine/types.ts'
import { type Medal, MEDAL_EMOJI, medalFor, printable, topScore } from '../modes/index.ts'
import { counts, type GameRecord, setupOf } from '../records/record.ts'
import type { Store } from '../records/store.ts'

const CAUSES: Record<Cause, string> = {
  wall: 'hit the wall',
  body: 'bit its own body',
  full: 'filled the board',
  quit: 'stopped early',
}

/** How the latest state of a game has fared on its way to the store. */
export interface Save {
  id: string
  isSaved: boolean
  problem: string | null
}

/** What the store says of a finished game, once it has it. */
export interface Standing {
  /** The best of the other games under the same rules. */
  otherBest: number | null
  streak: number
}

export interface Remark {
  text: string
  /** The same in few columns. */
  brief: string
}

/** What there is to say about a game that has ended or been left. */
export interface Verdict {
  title: string
  isWin: boolean
  isFinished: boolean
  isAutopilot: boolean
  cause: string
  score: number
  length: number
  /** Safe to print. */
  seed: string
  medal: Medal
  /** The medal above, if this board can give it. */
  next: { medal: Medal, points: number } | null
  /** Who won, in a race. */
  race: Remark | null
  streak: string | null
  /** How it compares with the best. It may end in `!`, so it goes last in a list. */
  standing: Remark | null
  /** Why it is not saved. */
  problem: string | null
  /** The ID under which it can be continued. */
  continueId: string | null
}

export interface Outcome {
  record: GameRecord
  save: Save | null
  standing?: Standing | null
  isAutopilot?: boolean
}

export function medalName(medal: Medal): string {
  return medal === 'none' ? 'no medal' : medal
}

function raceRemark({ score, ghost }: GameRecord): Remark | null {
  if (!ghost)
    return null
  const lead = score - ghost.score
  if (lead === 0)
    return { text: 'a tie with the ghost', brief: 'a tie' }
  return lead > 0
    ? { text: `you beat the ghost by ${lead}`, brief: `won by ${lead}` }
    : { text: `the ghost wins by ${-lead}`, brief: `lost by ${-lead}` }
}

function standingRemark({ record, standing }: Outcome): Remark | null {
  if (record.practice)
    return { text: 'practice: not today\'s daily', brief: 'practice' }
  const isLostRace = record.ghost && record.ghost.score > record.score
  if (!standing || isLostRace)
    return null
  const margin = record.score - (standing.otherBest ?? 0)
  if (margin === 0)
    return standing.otherBest ? { text: 'ties your best', brief: 'ties best' } : null
  return margin > 0
    ? { text: 'a new best!', brief: 'new best' }
    : { text: `${-margin} short of best`, brief: `${-margin} short` }
}

export function verdictOf(outcome: Outcome): Verdict {
  const { record, save, standing, isAutopilot = false } = outcome
  const { mode, score, length, cause, options } = record
  const isFinished = cause !== null
  const isWin = cause === 'full'
  const winner = isAutopilot ? 'The autopilot wins' : 'You win'
  const { medal, next } = medalFor(mode, score)
  const isNextInReach = !isWin && next !== null && score + next.points <= topScore(setupOf(record))
  return {
    title: isWin ? winner : 'Game over',
    isWin,
    isFinished,
    isAutopilot,
    cause: isFinished ? CAUSES[cause] : 'unfinished',
    score,
    length,
    seed: printable(options.seed),
    medal,
    next: isNextInReach ? next : null,
    race: isFinished ? raceRemark(record) : null,
    streak: standing?.streak ? `${standing.streak}-day streak` : null,
    standing: isFinished ? standingRemark(outcome) : null,
    problem: save?.problem ?? null,
    continueId: !isFinished && save?.isSaved ? save.id : null,
  }
}

/** Asked once the game is saved, as another copy may have stored a better one meanwhile. */
export async function readStanding(store: Store, id: string, record: GameRecord): Promise<Standing | null> {
  if (!counts(record))
    return null
  const other = await store.best(setupOf(record), id)
  return { otherBest: other?.record.score ?? null, streak: record.day ? await store.streak(record.day) : 0 }
}

/** The best stored game of one date's daily. */
export interface DailyBest {
  day: string
  score: number
  id: string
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
