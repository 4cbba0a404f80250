// Every way to begin a game, each as the screen that it opens.
import { MAX_SEED_LENGTH } from '../engine/options.ts'
import { STAGE_COUNT } from '../modes/campaign/index.ts'
import { createSetup, type GameSetup, localDay, type Player } from '../modes/index.ts'
import { HUMAN, isSeriesOver, newSeries } from '../modes/series.ts'
import { newId } from '../records/id.ts'
import { counts, type GameRecord, isWin, runOf, setupOf } from '../records/record.ts'
import { newRecord } from '../records/recorder.ts'
import type { StoredGame } from '../records/store.ts'
import type { GameScreen } from './screen.ts'
import { canFill } from './seats.ts'

/** The rounds of a match have the seeds SEED, SEED#2, SEED#3 and on. */
const ROUND_NUMBER = /(?<=.)#(\d+)$/

/** Only today's daily counts. */
function markPractice(record: GameRecord, now: Date): GameRecord {
  return record.day === null || record.day === localDay(now) ? record : { ...record, practice: true }
}

function withSeed(setup: GameSetup, seed: string): GameSetup {
  return { ...setup, options: { ...setup.options, seed } }
}

/** A round counts down by itself. Any other game waits for a key. */
export function screenToPlay(setup: GameSetup, now: Date): GameScreen {
  const record = markPractice(newRecord(setup, now), now)
  return { name: 'playing', id: newId(), record, ...(setup.match && { phase: { name: 'running' } }) }
}

/** A stage that came from a file may be any, under any rules, so no game that follows from it opens the next. */
function screenToRepeat(earlier: GameRecord, setup: GameSetup, now: Date): GameScreen {
  const screen = screenToPlay(setup, now)
  return earlier.stage && !counts(earlier) ? { ...screen, record: { ...screen.record, practice: true } } : screen
}

/** A game with no ID came from a file and may be anybody's: it is kept, but it is no best. */
export function screenToContinue({ id, record }: { id: string | null, record: GameRecord }, now: Date): GameScreen {
  return id === null
    ? { name: 'playing', id: newId(), record: { ...record, imported: true } }
    : { name: 'playing', id, record: markPractice(record, now), isStored: true }
}

/** A round has no ghost: it is played anew, from the first seat. A bot that is not at hand gives way to level 3. */
export function screenToRace(raced: GameRecord, now: Date, players: readonly Player[] = []): GameScreen {
  if (raced.match) {
    const rivals = raced.match.seats.map((who, seat) => canFill(who, seat, players) ? who : '3').slice(1)
    return screenToRepeat(raced, { ...setupOf(raced), match: newSeries([HUMAN, ...rivals]) }, now)
  }
  const screen = screenToRepeat(raced, setupOf(raced), now)
  return { ...screen, record: { ...screen.record, ghost: runOf(raced) } }
}

/** The round after a finished one, unless that has ended its match. */
export function roundAfter(record: GameRecord): StoredGame | null {
  const { match, stage, cause, options: { seed }, imported } = record
  if (!match || stage || cause === 'quit' || isSeriesOver(match))
    return null
  const suffix = `#${Number(ROUND_NUMBER.exec(seed)?.[1] ?? 1) + 1}`
  const setup = withSeed(setupOf(record), (seed.replace(ROUND_NUMBER, '') + suffix).slice(-MAX_SEED_LENGTH))
  // It is dated just before, so that the newest game, to replay or export, is the one that was played.
  return { id: newId(), record: { ...newRecord(setup, new Date(Date.parse(record.date) - 1)), imported } }
}

/** The stage that this game has opened. */
export function stageAfter(record: GameRecord): number | null {
  const { stage, cause } = record
  return stage && stage.number < STAGE_COUNT && isWin(cause) && counts(record) ? stage.number + 1 : null
}

/** A match's next round, or else the same rules anew. A race and a stage keep their seed, and the daily is today's. */
export function screenToPlayAgain(played: GameScreen, newSeed: string, now: Date): GameScreen {
  const { record, keepsSeed, autopilot, nextRound } = played
  const { ghost, stage, match, options } = record
  if (nextRound)
    return { name: 'playing', ...nextRound, phase: { name: 'running' }, keepsSeed, autopilot }
  if (ghost)
    return screenToRace({ ...record, ...ghost }, now)
  const keptSeed = match ? options.seed.replace(ROUND_NUMBER, '') : options.seed
  const seed = keepsSeed || stage ? keptSeed : newSeed
  const setup = record.day !== null
    ? createSetup({ mode: 'daily', day: localDay(now), seed })
    : { ...withSeed(setupOf(record), seed), ...(match && { match: newSeries(match.seats) }) }
  return { ...screenToRepeat(record, setup, now), keepsSeed, autopilot }
}
