import type { Engine } from '../../engine/engine.ts'
import { SnakeGame } from '../../engine/game.ts'
import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import type { GameSetup, Series } from '../../modes/index.ts'
import { counts } from '../../records/record.ts'
import { figuresOf } from '../../records/recorder.ts'
import type { Campaign, GameModel, Records, Replay, Round, Scene, WatchedRound } from '../model.ts'
import { LOG_TAB } from '../records/tabs.ts'
import { type Standing, standingOf } from '../result/verdict.ts'
import { needsScoreboard, tallyOf } from '../round/scoreboard.ts'
import { namesOf } from '../round/seats.ts'
import { goalOf } from '../words.ts'

/** At this health or less, the bar turns red. */
export const LOW_HEALTH = 20

/** One item of the header. */
export interface Stat {
  label: string
  value: string
  /** If the items do not all fit, those with the lowest rank are left out first. */
  rank: number
  tone?: 'good' | 'bad' | 'notice'
  /** The seat that the item describes. A sample of that snake's colours may replace the label. */
  seat?: number
  /** That snake's health, from 0 to 100, in a mode where it can fall. It is drawn as a bar. */
  health?: number
  /** A star for each round that the snake has won. A number would be confused with its size. */
  stars?: string
}

function stat(label: string, value: number | string, rank: number, tone?: Stat['tone']): Stat {
  return { label, value: String(value), rank, tone }
}

function soloStats(engine: SnakeGame): Stat[] {
  const { options, score, length, bonusFood, result } = engine
  return [
    options.goal ? stat('Goal', goalOf(options, score), 9) : stat('Score', score, 9),
    stat('Length', length, 2),
    ...(bonusFood && !result ? [stat('Bonus', bonusFood.value, 7, 'notice')] : []),
  ]
}

/** Each snake's size, since the larger wins a head-on collision, and its health if that can fall. */
function matchStats({ snakes, usesHealth }: Engine, { match, stage }: GameSetup, series?: Series): Stat[] {
  const names = namesOf(match!)
  const sizes = snakes.map(({ died, size, health }, seat) => ({
    ...died ? stat(names[seat], 'out', 9, 'bad') : { ...stat(names[seat], size, 9), ...usesHealth && { health } },
    seat,
    stars: series && !stage && needsScoreboard(series) ? '★'.repeat(series.wins[seat]) : '',
  }))
  if (stage)
    return [...sizes, stat('Goal', 'outlast', 9)]
  return series && !needsScoreboard(series) ? [...sizes, stat('Rounds', tallyOf(series), 7)] : sizes
}

export function captionOf({ caption, stage }: GameSetup): string | undefined {
  return stage ? `Stage ${stage.number}: ${caption}` : caption
}

function boardStats({ setup, engine }: Scene, speed: number, series?: Series): Stat[] {
  return [
    ...(engine instanceof SnakeGame ? soloStats(engine) : matchStats(engine, setup, series)),
    stat('Speed', Number(speed.toFixed(speed < 100 ? 2 : 0)), 1),
  ]
}

function leadStat(lead: number): Stat {
  if (lead === 0)
    return stat('Tied', '', 5)
  return lead > 0 ? stat('Ahead', lead, 5, 'good') : stat('Behind', -lead, 5, 'bad')
}

/** Once a round is over, its record has the new count. */
function seriesOf(round: Round): Series | undefined {
  return round.setup.match && round.record.match
}

function autopilotStats(round: WatchedRound): Stat[] {
  const { engine, scene, pace, phase } = round
  const stats = [stat('Autopilot', '', 8, 'notice'), ...boardStats(scene, pace.ticksPerSecond(), seriesOf(round))]
  const floor = engine.cols * engine.rows - engine.walls.length
  if (!scene.setup.match)
    stats.push(stat('Full', `${Math.floor(100 * figuresOf(engine).length / floor)}%`, 6))
  return phase.name === 'paused' ? [...stats, stat('Move', engine.ticks, 9)] : stats
}

/** The score to beat, until the game passes it. A first game has none until the store has it. */
function bestStats(round: Round, standing: Standing | null): Stat[] {
  const { score } = figuresOf(round.engine)
  const other = (standing ? standing.otherBest?.score : round.best) ?? 0
  const best = standing || (other > 0 && counts(round.record)) ? Math.max(other, score) : other
  return best > 0 ? [stat('Best', best, 3, other > 0 && best > other ? 'good' : undefined)] : []
}

function roundStats(round: Round, standing: Standing | null): Stat[] {
  const { engine, scene, ghostScore, setup: { stage } } = round
  const stats = boardStats(scene, engine.speed, seriesOf(round))
  if (!counts(round.record))
    stats.unshift(stat('Practice', '', 8, 'notice'))
  if (stage)
    stats.push(stat('Moves', engine.ticks, 5), stat('Par', stage.par, 5))
  else
    stats.push(...bestStats(round, standing))
  return ghostScore === null ? stats : [...stats, leadStat(figuresOf(engine).score - ghostScore)]
}

function replayStats({ engine, scene, lastTick, pace, isPlaying }: Replay): Stat[] {
  const halt = engine.ticks < lastTick ? 'Paused' : 'End'
  const position = stat(isPlaying ? 'Replay' : halt, `${engine.ticks}/${lastTick}`, 8, 'notice')
  return [...boardStats(scene, pace.ticksPerSecond()), position]
}

function recordsStats({ tab, table, cursor }: Records): Stat[] {
  const position = tab === LOG_TAB && table.rows.length > 0 ? `${cursor + 1}/${table.rows.length}` : ''
  const totals = Object.entries(table.totals ?? {}).map(([label, value]) => stat(label, value, 5))
  return [stat('Records', position, 9), ...totals]
}

function campaignStats({ stars }: Campaign): Stat[] {
  const earned = stars.reduce((sum, count) => sum + count, 0)
  return [stat('Campaign', '', 9), ...(stars.length > 0 ? [stat('Stars', `${earned}/${3 * STAGE_COUNT}`, 8)] : [])]
}

function screenStats({ replay, round, campaign, records, verdict }: GameModel): Stat[] {
  if (replay)
    return replayStats(replay)
  if (round)
    return round.isAutopilot ? autopilotStats(round) : roundStats(round, verdict && standingOf(verdict))
  if (campaign)
    return campaignStats(campaign)
  return records ? recordsStats(records) : [stat('temir-sg', '', 9)]
}

/** `showsDigit` is for a board that is too small to show it. A caption shows until the first move. */
export function statsOf(game: GameModel, { showsDigit = false, showsCaption = true } = {}): Stat[] {
  const stats = screenStats(game)
  const { engine, setup } = game.scene ?? {}
  const caption = showsCaption && engine?.ticks === 0 && captionOf(setup!)
  if (caption)
    stats.unshift(stat(caption, '', setup!.match ? 6 : 10, 'notice'))
  if (showsCaption && setup?.day)
    stats.unshift(stat('Daily', setup.day, 4, 'notice'))
  const digit = showsDigit && game.snapshot?.digit
  if (digit)
    stats.push(stat('Digit', digit, 8, 'notice'))
  if (game.saves.problem !== null)
    stats.push(stat('Not saved', '', 8, 'bad'))
  return stats
}
