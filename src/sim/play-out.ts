import type { Engine, Moves } from '../engine/engine.ts'
import type { Direction } from '../engine/types.ts'
import { startEngine } from '../modes/game-setup.ts'
import type { GameSetup } from '../modes/setup.ts'
import type { GameRecord } from '../records/record.ts'
import { newRecord, Recorder } from '../records/recorder.ts'
import type { SeatedBot } from './seated-bot.ts'

/** Visiting every cell takes one board of ticks, so bots that have had this many without a meal are circling. */
const BOARDS_WITHOUT_A_MEAL = 4

export interface PlayOutOptions {
  maxTicks?: number
  /** The turns of a large board's game would fill the memory, so they are kept only if they are wanted. */
  isRecorded?: boolean
  /** Asked before each tick. A cancelled game ends there, and its servers still get `/end`. */
  isCancelled?: () => boolean
}

export interface PlayedOut {
  game: Engine
  isStalled: boolean
  record: GameRecord | null
}

export function stallLimit({ cols, rows }: { cols: number, rows: number }): number {
  return BOARDS_WITHOUT_A_MEAL * cols * rows
}

/** It goes up with every meal. A bonus is none. */
function totalSize(game: Engine): number {
  return game.snakes.reduce((sum, { size }) => sum + size, 0)
}

const nextTurn = () => new Promise(resolve => setImmediate(resolve))

/** Slow bots move first, so that their thinking is not counted in a server's latency. Servers are asked together. */
async function movesIn(match: Engine, bots: readonly SeatedBot[]): Promise<Moves> {
  const moves: (Direction | null)[] = bots.map(() => null)
  const living = [...bots.keys()].filter(seat => match.snakes[seat].died === null)
  const ask = async (seat: number) => { moves[seat] = await bots[seat].move(match) }
  for (const seat of living.filter(seat => !bots[seat].server && !bots[seat].isQuick?.(match)))
    await ask(seat)
  const requests = living.filter(seat => bots[seat].server).map(ask)
  const askQuickBots = () => Promise.all(living.filter(seat => bots[seat].isQuick?.(match)).map(ask))
  // Let the requests go out first, so that the quick bots think while the servers do.
  await (requests.length > 0 ? Promise.all([...requests, nextTurn().then(askQuickBots)]) : askQuickBots())
  return moves
}

/** Plays one game unseen, with a player for each seat, until it ends or stalls. */
export async function playOut(
  setup: GameSetup,
  bots: readonly SeatedBot[],
  { maxTicks = Infinity, isRecorded = false, isCancelled }: PlayOutOptions,
): Promise<PlayedOut> {
  const recorder = isRecorded ? new Recorder(newRecord(setup)) : null
  const game = recorder?.game ?? startEngine(setup)
  const limit = stallLimit(game)
  let size = totalSize(game)
  let stallsAt = limit
  try {
    while (game.status !== 'finished' && game.ticks < Math.min(stallsAt, maxTicks) && !isCancelled?.()) {
      // To await a move that is there already would take longer than the tick.
      const asked = bots.length === 1 ? bots[0].move(game) : movesIn(game, bots)
      const answer = typeof asked === 'string' ? asked : await asked
      const moves = typeof answer === 'string' ? [answer] : answer
      if (recorder)
        recorder.tick(moves)
      else
        game.step(moves)
      if (totalSize(game) > size) {
        size = totalSize(game)
        stallsAt = game.ticks + limit
      }
    }
  }
  finally {
    await Promise.all(bots.map(bot => bot.end?.(game)))
  }
  const isStalled = game.status !== 'finished' && game.ticks === stallsAt
  recorder?.stop()
  return { game, isStalled, record: recorder?.toRecord() ?? null }
}
