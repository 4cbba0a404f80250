// The facts about a game that has ended or been left. The wording files in this folder put them into words.
import { type Player, streaksOf } from '../../modes/index.ts'
import { counts, type GameRecord, setupOf } from '../../records/record.ts'
import type { Store, StoredGame, Summary } from '../../records/store.ts'

export interface Verdict extends StoredGame {
  isAutopilot: boolean
  /** The players that the command line named, which a command to continue must name again. */
  players: readonly Player[]
  save: SaveStatus
}

/** Whether the store has this state of the game. */
export type SaveStatus
  /** The store has not answered, or the game is not one to save. */
  = | { name: 'unknown' }
    | { name: 'failed', problem: string }
    /** It was deleted, or it came from a file. */
    | { name: 'missing' }
    /** Another tab or terminal has played it further. */
    | { name: 'overtaken' }
    /** `id` is its ID in the store. `isOnHome` means that Home's Continue leads to it. */
    | { name: 'saved', id: string, canContinue: boolean, isOnHome: boolean, standing: Standing | null }

/** How a finished game compares with the other stored games. */
export interface Standing {
  /** The best of the other games under the same rules. */
  otherBest: GameRecord | null
  streak: number
}

/** A game to share with a friend. */
export interface Challenge {
  record: GameRecord
  isAutopilot?: boolean
  /** For a daily: which try of that day this game was, and how many there have been. */
  tries?: { number: number, count: number }
}

/** A game whose latest state has not reached the store. `problem` is `null` until a save has failed. */
export interface UnsavedGame extends StoredGame {
  problem: string | null
}

export const UNKNOWN: SaveStatus = { name: 'unknown' }

export function standingOf({ save }: Verdict): Standing | null {
  return save.name === 'saved' ? save.standing : null
}

async function readStanding(store: Store, id: string, record: GameRecord): Promise<Standing | null> {
  if (record.cause === null || !counts(record) || (record.match && !record.stage))
    return null
  const otherBest = (await store.best(setupOf(record), id))?.record ?? null
  return { otherBest, streak: record.day ? streaksOf(await store.dailyDays(), record.day).present : 0 }
}

/** Always ask the store, and never remember its answer: another copy may have continued or deleted any game. */
export async function readSaveStatus(store: Store, game: StoredGame): Promise<SaveStatus> {
  const found = await store.locate(game)
  if (!found)
    return game.record.ticks === 0 ? UNKNOWN : { name: 'missing' }
  if (!found.isLatest)
    return { name: 'overtaken' }
  const { id, canContinue } = found
  const isOnHome = canContinue && (await store.newestUnfinished())?.id === id
  return { name: 'saved', id, canContinue, isOnHome, standing: await readStanding(store, id, game.record) }
}

/** Adds the cause of a failed save to a status, unless the store has the game after all. */
export function withProblem(save: SaveStatus, problem: string | null | undefined): SaveStatus {
  return problem && (save.name === 'unknown' || save.name === 'missing') ? { name: 'failed', problem } : save
}

export function isFinishedDaily(record: GameRecord | Summary): boolean {
  return record.day !== null && record.cause !== null && counts(record)
}

/** As in Records, a try is a finished game that counts. */
export async function readTries(store: Store, { id, record }: StoredGame): Promise<Challenge['tries']> {
  if (!isFinishedDaily(record))
    return undefined
  const tries = (await store.list()).filter(game => game.day === record.day && isFinishedDaily(game)).reverse()
  const number = tries.findIndex(game => game.id === id) + 1
  return number > 0 ? { number, count: tries.length } : undefined
}

/** The best stored game of that daily's date. It gets the ghost of `daily` only if the two have the same score. */
export async function readDailyBest(store: Store, daily: GameRecord): Promise<Challenge | null> {
  const best = await store.best(setupOf(daily))
  const ghost = best?.record.score === daily.score ? daily.ghost : undefined
  return best && { record: { ...best.record, ghost }, tries: await readTries(store, best) }
}
