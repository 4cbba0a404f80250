// Every way to begin a game, each as the screen that it opens.
import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import { createSetup, type GameSetup, localDay, type Player } from '../../modes/index.ts'
import { hasRemotePeople, HUMAN, newSeries, nextRoundSeed } from '../../modes/series.ts'
import { newId, nextLiveRoundId, nextRoundId } from '../../records/id.ts'
import { counts, type GameRecord, hasNextRound, isWin, runOf, setupOf } from '../../records/record.ts'
import { newRecord } from '../../records/recorder.ts'
import type { StoredGame } from '../../records/store.ts'
import type { GameScreen } from '../screen.ts'
import { canFill } from './seats.ts'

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

/** The daily of a chosen date. Its date is its seed, so playing again keeps that date. */
export function screenToPlayDaily(day: string, now: Date): GameScreen {
  return { ...screenToPlay(createSetup({ mode: 'daily', day, seed: day }), now), keepsSeed: true }
}

/** A stage from a file may have any rules. So playing it again is only practice, and earns no stars. */
function screenToRepeat(earlier: GameRecord, setup: GameSetup, now: Date): GameScreen {
  const screen = screenToPlay(setup, now)
  return earlier.stage && !counts(earlier) ? { ...screen, record: { ...screen.record, practice: true } } : screen
}

function screenToNextRound({ id, record }: StoredGame, now: Date): GameScreen {
  const { options: { seed }, imported } = record
  const setup = withSeed(setupOf(record), nextRoundSeed(seed))
  const nextId = record.match?.live ? nextLiveRoundId(id) : nextRoundId(id)
  return { name: 'playing', id: nextId, record: { ...newRecord(setup, now), imported } }
}

/**
 * A game with no ID came from a file and may be anybody's, so it is saved but cannot be a best.
 * A finished round is continued by the next round of its match.
 */
export function screenToContinue({ id, record }: { id: string | null, record: GameRecord }, now: Date): GameScreen {
  if (id === null)
    return { name: 'playing', id: newId(), record: { ...record, imported: true, player: undefined } }
  return hasNextRound(record)
    ? screenToNextRound({ id, record }, now)
    : { name: 'playing', id, record: markPractice(record, now) }
}

/** A round has no ghost: the player plays it again from the first seat. Level 3 replaces anyone missing. */
export function screenToRace(raced: GameRecord, now: Date, players: readonly Player[] = []): GameScreen {
  if (raced.match) {
    const { seats } = raced.match
    const wasLive = hasRemotePeople(raced.match)
    const isHere = (who: Player, seat: number) => who === HUMAN ? !wasLive : canFill(who, seat, players)
    const rivals = seats.map((who, seat) => isHere(who, seat) ? who : '3').slice(1)
    const screen = screenToRepeat(raced, { ...setupOf(raced), match: newSeries([HUMAN, ...rivals]) }, now)
    return { ...screen, phase: { name: 'waiting' }, isSharedRound: raced.imported }
  }
  const screen = screenToRepeat(raced, setupOf(raced), now)
  return { ...screen, record: { ...screen.record, ghost: runOf(raced) } }
}

/** The stage that this game has unlocked, if any. */
export function stageAfter(record: GameRecord): number | null {
  const { stage, cause } = record
  return stage && stage.number < STAGE_COUNT && isWin(cause) && counts(record) ? stage.number + 1 : null
}

/** A match's next round, or a new game with the same rules. A race and a stage keep their seed. */
export function screenToPlayAgain(played: GameScreen, newSeed: string, now: Date): GameScreen {
  const { record, keepsSeed, autopilot, paceFactor, matchSeed = record.options.seed } = played
  const { ghost, stage, match } = record
  const kept = { keepsSeed, autopilot, paceFactor }
  if (hasNextRound(record))
    return { ...screenToNextRound(played, now), ...kept, phase: { name: 'running' }, matchSeed }
  if (ghost)
    return screenToRace({ ...record, ...ghost }, now)
  const seed = keepsSeed || stage ? matchSeed : newSeed
  const setup = record.day !== null
    ? createSetup({ mode: 'daily', day: keepsSeed ? record.day : localDay(now), seed })
    : { ...withSeed(setupOf(record), seed), ...(match && { match: newSeries(match.seats) }) }
  return { ...screenToRepeat(record, setup, now), ...kept }
}
