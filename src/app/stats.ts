import type { SnakeGame } from '../engine/game.ts'
import type { Game, Menu, Records, Replay, Round } from './model.ts'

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

function boardStats(engine: SnakeGame, speed: number): Stat[] {
  const stats = [
    stat('Score', engine.score, 9),
    stat('Length', engine.length, 2),
    stat('Speed', Number(speed.toFixed(speed < 100 ? 2 : 0)), 1),
  ]
  if (engine.bonusFood && !engine.result)
    stats.push(stat('Bonus', engine.bonusFood.value, 7, 'notice'))
  return stats
}

function leadStat(lead: number): Stat {
  if (lead === 0)
    return stat('Tied', '', 5)
  return lead > 0 ? stat('Ahead', lead, 5, 'good') : stat('Behind', -lead, 5, 'bad')
}

function autopilotStats({ engine, pace }: Round): Stat[] {
  const floor = engine.cols * engine.rows - engine.walls.length
  const full = stat('Full', `${Math.floor(100 * engine.length / floor)}%`, 6)
  return [stat('Autopilot', '', 8, 'notice'), ...boardStats(engine, pace.ticksPerSecond()), full]
}

function roundStats({ engine, best, ghostScore }: Round): Stat[] {
  const stats = boardStats(engine, engine.speed)
  if (best !== null)
    stats.push(stat('Best', best, 3, engine.score > best ? 'good' : undefined))
  if (ghostScore !== null)
    stats.push(leadStat(engine.score - ghostScore))
  return stats
}

function replayStats({ engine, record, pace, isPlaying }: Replay): Stat[] {
  const halt = engine.ticks < record.ticks ? 'Paused' : 'End'
  const progress = stat(isPlaying ? 'Replay' : halt, `${engine.ticks}/${record.ticks}`, 8, 'notice')
  return [...boardStats(engine, pace.ticksPerSecond()), progress]
}

function recordsStats({ games, cursor }: Records): Stat[] {
  return [stat('Records', games.length > 0 ? `${cursor + 1}/${games.length}` : '', 9)]
}

function homeStats({ best, streak }: Menu): Stat[] {
  const stats = [stat('temir-sg', '', 9)]
  if (best !== null)
    stats.push(stat('Best', best, 3))
  if (streak > 0)
    stats.push(stat('Streak', streak, 2))
  return stats
}

function screenStats({ replay, round, records, menu }: Game): Stat[] {
  if (replay)
    return replayStats(replay)
  if (round)
    return round.isAutopilot ? autopilotStats(round) : roundStats(round)
  return records ? recordsStats(records) : homeStats(menu)
}

/** `showsDigit` is for a board that is too small to show it. */
export function statsOf(game: Game, { showsDigit = false } = {}): Stat[] {
  const stats = screenStats(game)
  const engine = game.scene?.engine
  if (showsDigit && engine?.digits && engine.foodValue)
    stats.push(stat('Digit', engine.foodValue, 8, 'notice'))
  if (game.saves.problem !== null)
    stats.push(stat('Not saved', '', 8, 'bad'))
  return stats
}
