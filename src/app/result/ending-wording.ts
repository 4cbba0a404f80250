// How a game went, in words.
import type { Engine } from '../../engine/engine.ts'
import type { MatchCause, MatchSnake } from '../../engine/match/types.ts'
import type { Cause } from '../../engine/types.ts'
import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import { hasMedals, type Medal, medalFor, topScore } from '../../modes/index.ts'
import { isSeriesOver, roundWinner } from '../../modes/series.ts'
import { type GameRecord, isWin, setupOf, starsOf, ticksForTwoStars } from '../../records/record.ts'
import { Recorder } from '../../records/recorder.ts'
import { needsScoreboard, tallyOf } from '../round/scoreboard.ts'
import { seatingOf, YOU } from '../round/seats.ts'
import { counted, goalOf, medalName, type Remark, remark, starsText } from '../words.ts'

const CAUSES: Record<Cause, string> = {
  wall: 'hit the wall',
  body: 'bit its own body',
  full: 'filled the board',
  goal: 'reached the goal',
  quit: 'stopped early',
}

/** If `seat` is set, `text` says how that snake died, and `brief` is only the cause. */
interface EndRemark extends Remark {
  seat?: number
}

export interface Story {
  title: string
  isWin: boolean
  /** The seat that has won a match's round. */
  winner?: number | null
  /** What ended the game. In a match, one for each death or shared crash. An unfinished game has none. */
  endings: EndRemark[]
  /** The score, the stars or the rounds won. */
  headline: string
  medal: Medal | null
  /** The medal and what the next medal or star needs. In a match, each player's rounds. */
  prize: Remark
  /** The numbers that the exit prints. */
  figures: string[]
}

function soloStory(record: GameRecord, isAutopilot: boolean): Story {
  const { mode, score, length } = record
  const cause = record.cause as Cause | null
  const { medal, next } = medalFor(hasMedals(mode) ? mode : 'classic', score)
  const isNextInReach = !isWin(cause) && next !== null && score + next.points <= topScore(setupOf(record))
  const prizes = [medal !== 'none' && medal, isNextInReach && `${next.points} to ${next.medal}`]
  const winner = isAutopilot ? 'The autopilot wins' : 'You win'
  return {
    title: isWin(cause) ? winner : 'Game over',
    isWin: isWin(cause),
    endings: cause ? [remark(`The ${isAutopilot ? 'autopilot' : 'snake'} ${CAUSES[cause]}`, CAUSES[cause])] : [],
    headline: String(score),
    medal,
    prize: remark(prizes.filter(Boolean).join(', '), medalName(medal)),
    figures: [`Score ${score}`, `length ${length}`],
  }
}

const asObject = (name: string) => name === YOU ? 'you' : name
const listOf = (names: string[]) => [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' and ')

/** The subject of a sentence about several snakes. More than three are only counted. */
function groupName(names: string[]): string {
  const others = names.filter(name => name !== YOU)
  if (others.length === names.length)
    return names.length > 3 ? `${names.length} snakes` : listOf(names)
  return listOf([YOU, ...names.length > 3 ? [`${others.length} others`] : others])
}

export function deathRemark(cause: MatchCause, seat: number, by: number | null, names: readonly string[]): EndRemark {
  const name = names[seat]
  const other = by === null ? 'a snake' : asObject(names[by])
  const [text, brief] = {
    wall: ['hit the wall', 'wall'],
    body: [`bit ${name === YOU ? 'your' : 'its'} own body`, 'itself'],
    rival: [`ran into ${other}`, 'snake'],
    head: [`met ${other} head-on`, 'head-on'],
    hunger: ['starved', 'starved'],
    hazard: ['died in a hazard', 'hazard'],
  }[cause]
  return { text: `${name} ${text}`, brief, seat }
}

/** The seats that died in the same head-on crash as `seat`, at the same size. `seat` is among them. */
function equalsInCrash(snakes: readonly MatchSnake[], seat: number): number[] {
  const crashOf = ({ died, death, size }: MatchSnake) => String([died, death?.tick, death?.cell, size])
  return [...snakes.keys()].filter(other => crashOf(snakes[other]) === crashOf(snakes[seat]))
}

/** Snakes that are nose to nose enter each other's cell, and both die whatever their sizes. */
function isSwap(a: MatchSnake, b: MatchSnake): boolean {
  const entered = ({ death }: MatchSnake, { head }: MatchSnake) => String(death?.cell) === String(head)
  return a.died === 'rival' && b.died === 'rival' && a.death!.tick === b.death!.tick && entered(a, b) && entered(b, a)
}

/** The last snake to die comes first, because its crash is the one on screen. A shared ending is told once. */
function deathRemarks({ snakes }: Engine, names: readonly string[]): EndRemark[] {
  function headOn(seat: number, others: number[], outcome: string): EndRemark {
    const met = listOf(others.map(other => asObject(names[other])))
    return { text: `${names[seat]} met ${met} head-on: ${outcome}`, brief: 'head-on', seat }
  }

  const dead = [...snakes.entries()].filter(([, { died }]) => died)
  return dead.sort(([, a], [, b]) => b.death!.tick - a.death!.tick).flatMap(([seat, snake]) => {
    const { by, tick } = snake.death!
    const alike = dead.filter(([, { died, death }]) => died === snake.died && death!.tick === tick)
    if (alike.length > 1 && ['wall', 'hunger', 'hazard'].includes(snake.died!)) {
      const group = groupName(alike.map(([other]) => names[other]))
      return seat === alike[0][0] ? remark(deathRemark(snake.died!, seat, by, names.with(seat, group)).text) : []
    }
    if (by !== null && isSwap(snake, snakes[by]))
      return seat < by ? headOn(seat, [by], 'both are out') : []
    if (by === null || snake.died !== 'head')
      return deathRemark(snake.died!, seat, by, names)
    // `by` is the largest of the other snakes in the crash.
    const equals = equalsInCrash(snakes, seat)
    if (equals.includes(by))
      return seat === equals[0] ? headOn(seat, equals.slice(1), 'equal size') : []
    return headOn(seat, [by], `${names[by] === YOU ? 'you were' : `${names[by]} was`} larger`)
  })
}

function roundStory(record: GameRecord): Story {
  const { cause, ticks, match: series } = record
  const { wins } = series!
  const match: Engine = new Recorder(record).game
  const { names, steeredSeats } = seatingOf(series!)
  const winner = cause === 'won' || cause === 'lost' ? roundWinner(match) : null
  const endings = cause === null ? [] : deathRemarks(match, names)
  let title = cause === 'draw' ? 'A draw' : cause === 'lost' ? 'Game over' : 'Stopped'
  if (cause === 'draw' && match.status !== 'finished')
    endings.push(remark('The largest left are the same size'))
  if (winner !== null) {
    const name = names[winner]
    title = `${name} ${name === YOU ? 'win' : 'wins'} the ${isSeriesOver(series!) ? 'match' : 'round'}`
    if (match.status !== 'finished')
      endings.push(remark(`${name} is the largest left`))
  }
  const tally = names.map((name, seat) => `${name} ${wins[seat]}`).join(', ')
  return {
    title,
    isWin: winner !== null && (steeredSeats.includes(winner) || steeredSeats.length === 0),
    winner,
    endings,
    headline: tallyOf(series!),
    medal: null,
    prize: remark(`Rounds: ${tally}`),
    figures: [`Rounds${needsScoreboard(series!) ? ':' : ''} ${tallyOf(series!)}`, counted(ticks, 'move')],
  }
}

function stageStory(story: Story, record: GameRecord): Story {
  const { ticks, stage } = record
  const stars = starsOf(record)
  const cleared = stage!.number === STAGE_COUNT ? 'The last stage is cleared!' : `Stage ${stage!.number} cleared`
  const more = [null, `${ticksForTwoStars(stage!)} for two stars`, `${stage!.par} for three stars`, `par ${stage!.par}`]
  return {
    ...story,
    title: stars > 0 ? cleared : 'Game over',
    headline: starsText(stars),
    medal: null,
    prize: stars > 0
      ? remark(`${ticks} moves, ${more[stars]}`, `${ticks} moves`)
      : remark(`Goal: ${goalOf(record.options, record.score)}`),
    figures: [`Stage ${stage!.number}`, stars > 0 ? starsText(stars) : goalOf(record.options, record.score)],
  }
}

export function storyOf({ record, isAutopilot = false }: { record: GameRecord, isAutopilot?: boolean }): Story {
  const story = record.match ? roundStory(record) : soloStory(record, isAutopilot)
  return record.stage ? stageStory(story, record) : story
}
