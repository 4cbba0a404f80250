import type { Engine, Moves } from '../engine/engine.ts'
import { MIN_SIDE } from '../engine/options.ts'
import type { Direction } from '../engine/types.ts'
import { startEngine } from '../modes/game-setup.ts'
import type { GameSetup } from '../modes/setup.ts'
import { newRecord, Recorder } from '../records/recorder.ts'
import type { MeasuredBot } from './answers.ts'

/** The stall limit is enough to visit the whole board several times, so bots that reach it are circling. */
const STALL_TICKS_PER_CELL = 4

export interface PlayOutOptions {
  maxTicks?: number
  /** Recording is optional, because the turns of a game on a large board could fill the memory. */
  isRecorded?: boolean
  /** Asked before each tick. A cancelled game ends there, and its servers still get `/end`. */
  isCancelled?: () => boolean
}

export function stallLimit({ cols, rows }: { cols: number, rows: number }): number {
  // On a tiny board, the limit must still be longer than a snake's health lasts.
  return STALL_TICKS_PER_CELL * Math.max(cols * rows, MIN_SIDE ** 2)
}

/** This grows with every meal, but not with a bonus. */
function totalSize(game: Engine): number {
  return game.snakes.reduce((sum, { size }) => sum + size, 0)
}

const nextTurn = () => new Promise(resolve => setImmediate(resolve))

/** Slow bots move first, so that their thinking is not counted in a server's latency. Servers are asked together. */
async function movesIn(match: Engine, bots: readonly MeasuredBot[]): Promise<Moves> {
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

/** Plays one game without drawing it, until it ends or stalls. `bots` has one bot for each seat. */
export async function playOut(
  setup: GameSetup,
  bots: readonly MeasuredBot[],
  { maxTicks = Infinity, isRecorded = false, isCancelled }: PlayOutOptions,
) {
  const recorder = isRecorded ? new Recorder(newRecord(setup)) : null
  const game = recorder?.game ?? startEngine(setup)
  const limit = stallLimit(game)
  let size = totalSize(game)
  let stallsAt = game.ticks + limit
  try {
    while (game.status !== 'finished' && game.ticks < Math.min(stallsAt, maxTicks) && !isCancelled?.()) {
      // Await only a promise: an `await` takes longer than a tick.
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
