import type { SnakeGame } from '../engine/game.ts'
import type { Game } from '../../composables/useGame.ts'
import type { Replay } from '../../composables/useReplay.ts'
import type { Round } from '../../composables/useRound.ts'

/** One item of the header. */
export interface Stat {
  label: string
  value: string
  /** When not all fit, the lowest rank goes first. */
  rank: number
  tone?: 'good' | 'bad' | 'notice'
}

function stat(label: string, value: number | string, rank: number, tone?: Stat['tone']): Stat {
  return { label, value: String(value), rank, tone }
}

function boardStats(game: SnakeGame, speed: number): Stat[] {
  const bonus = game.status === 'finished' ? null : game.bonusFood
  return [
    stat('Score', game.score, 9),
    stat('Length', game.length, 2),
    stat('Speed', Number(speed.toFixed(speed < 100 ? 2 : 0)), 1),
    ...(bonus ? [stat('Bonus', bonus.value, 7, 'notice')] : []),
  ]
}

function leadStat(lead: number): Stat {
  if (lead === 0)
    return stat('Tied', '', 5)
  return lead > 0 ? stat('Ahead', lead, 5, 'good') : stat('Behind', -lead, 5, 'bad')
}

function roundStats(round: Round): Stat[] {
  const game = round.game.value
  if (round.plan.autopilot) {
    const floor = game.cols * game.rows - game.walls.length
    const stats = boardStats(game, round.pace.ticksPerSecond())
    return [...stats, stat('Full', `${Math.floor(100 * game.length / floor)}%`, 6)]
  }
  const [best, ghost] = [round.best.value, round.ghost.value]
  // Once the player's game is over, it is measured against all of the ghost's.
  const rival = game.status === 'finished' ? ghost?.record : ghost?.game
  return [
    ...boardStats(game, game.speed),
    ...(best === null ? [] : [stat('Best', best, 3, game.score > best ? 'good' : undefined)]),
    ...(rival ? [leadStat(game.score - rival.score)] : []),
  ]
}

function replayStats({ game, record, pace, isPlaying, isAtEnd }: Replay): Stat[] {
  const state = isPlaying.value ? 'Replay' : isAtEnd.value ? 'End' : 'Paused'
  return [...boardStats(game.value, pace.ticksPerSecond()), stat(state, `${game.value.ticks}/${record.ticks}`, 8, 'notice')]
}

function menuStats({ menu, records, screen }: Game): Stat[] {
  const games = records.games.value
  if (screen.value === 'records')
    return [stat('Records', games?.length ? `${records.cursor.value + 1}/${games.length}` : '', 9)]
  return [
    stat('temir-sg', '', 9),
    ...(menu.best.value === null ? [] : [stat('Best', menu.best.value, 3)]),
    ...(menu.streak.value > 0 ? [stat('Streak', menu.streak.value, 2)] : []),
  ]
}

export function statsOf(game: Game): Stat[] {
  if (game.replay.value)
    return replayStats(game.replay.value)
  const round = game.round.value
  const problem = (round ?? game.left.value.at(-1))?.saving.problem.value
  return [...(round ? roundStats(round) : menuStats(game)), ...(problem ? [stat('Not saved', '', 8, 'bad')] : [])]
}
