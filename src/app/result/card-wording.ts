// The result card: what it says, and where it goes. Both front ends draw it.
import type { Cell } from '../../engine/types.ts'
import type { Medal, Series } from '../../modes/index.ts'
import { ROUNDS_TO_WIN } from '../../modes/series.ts'
import { namesOf } from '../round/seats.ts'
import { saveWarning } from './exit-wording.ts'
import { isNewBest, leadOver, raceRemark, standingRemark, streakText } from './comparison-wording.ts'
import { type Story, storyOf } from './ending-wording.ts'
import { overlaps, type Rectangle } from '../board/tags.ts'
import type { Verdict } from './verdict.ts'
import { type Remark, remark } from '../words.ts'

export interface ResultCard extends Pick<Story, 'headline' | 'title' | 'prize' | 'endings'> {
  /** A win, a new best or a race that was won. */
  isSuccess: boolean
  medal: Medal | null
  /** How the game compares with its ghost and the stored games. */
  remarks: Remark[]
  /** Why the store does not have this game. */
  warning: string | null
}

function successTitle(verdict: Verdict, story: Story): string | null {
  const { record } = verdict
  if (story.isWin)
    return story.title
  if (isNewBest(verdict))
    return 'New best!'
  return record.ghost && record.cause !== null && leadOver(record, record.ghost)[0] > 0 ? 'You win the race' : null
}

/** A round's headline is the tally, so this only says whose figures they are. */
function legendOf(series: Series): Remark {
  const goal = `first to ${ROUNDS_TO_WIN}`
  return remark(`${namesOf(series).join(' - ')}, ${goal}`, goal)
}

export function cardOf(verdict: Verdict): ResultCard {
  const story = storyOf(verdict)
  const { headline, medal, prize, endings } = story
  const { match, stage } = verdict.record
  const success = successTitle(verdict, story)
  const streak = streakText(verdict)
  const isBestInTitle = !story.isWin && isNewBest(verdict)
  const remarks = [raceRemark(verdict.record), streak && remark(streak), !isBestInTitle && standingRemark(verdict)]
  return {
    headline,
    title: success ?? story.title,
    isSuccess: success !== null,
    medal: medal === 'none' ? null : medal,
    prize: match && !stage ? legendOf(match) : prize,
    endings,
    remarks: remarks.flatMap(each => each || []),
    warning: saveWarning(verdict),
  }
}

export type Extent = Pick<Rectangle, 'width' | 'height'>

/** A front end's measurements, all in one unit and from one origin. */
export interface CardSpace {
  /** The part of the screen that the card may use. */
  bounds: Rectangle
  board: Rectangle
  /** The card goes beside the board, if there is room for it there. */
  prefersBeside?: boolean
  /** The area that a cell is drawn in. */
  rectangleOf: (cell: Cell) => Rectangle
}

/** How many cells around a crash stay in view, from the best case to the worst. */
const CRASH_MARGINS = [4, 2, 1]

/** The positions worth trying along one axis: the wanted one, and those just before and after each obstacle. */
function stopsAlong(wanted: number, length: number, [min, room]: number[], obstacles: number[][]): number[] {
  const stops = obstacles.flatMap(([start, size]) => [start - length, start + size])
  return [Math.max(min, Math.min(wanted, min + room - length)), ...stops]
    .filter(stop => stop >= min && stop + length <= min + room)
}

/** The free place that is nearest to the middle of the board. */
function placeClearOf(obstacles: Rectangle[], { width, height }: Extent, { bounds, board }: CardSpace) {
  const x = board.left + Math.floor((board.width - width) / 2)
  const y = board.top + Math.floor((board.height - height) / 2)
  const lefts = stopsAlong(x, width, [bounds.left, bounds.width], obstacles.map(each => [each.left, each.width]))
  const tops = stopsAlong(y, height, [bounds.top, bounds.height], obstacles.map(each => [each.top, each.height]))
  const distanceOf = ({ left, top }: Rectangle) => Math.hypot((left - x) / board.width, (top - y) / board.height)
  return lefts.flatMap(left => tops.map(top => ({ left, top, width, height })))
    .filter(place => !obstacles.some(obstacle => overlaps(place, obstacle)))
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .at(0)
}

function widened({ left, top, width, height }: Rectangle, across: number, down: number): Rectangle {
  return { left: left - across, top: top - down, width: width + 2 * across, height: height + 2 * down }
}

/**
 * Places the first of `cards` that can lie inside the bounds without covering a crash, so give the largest first.
 * It goes as near to the middle of the board as the crashes allow, and over the board's edge only if it must.
 */
export function placeCard<Card extends Extent>(cards: Card[], crashes: Cell[], space: CardSpace) {
  const cell = space.rectangleOf([0, 0])
  const around = (area: Rectangle, cells: number) => widened(area, cells * cell.width, cells * cell.height)
  const crashesWith = (margin: number) => crashes.map(crash => around(space.rectangleOf(crash), margin))
  const { bounds, board } = space
  const attempts = [
    ...space.prefersBeside ? [{ bounds, obstacles: [around(board, 1)] }] : [],
    ...CRASH_MARGINS.map(margin => ({ bounds: board, obstacles: crashesWith(margin) })),
    ...[...CRASH_MARGINS, 0].map(margin => ({ bounds, obstacles: crashesWith(margin) })),
  ]
  for (const card of cards) {
    for (const { bounds, obstacles } of attempts) {
      const place = placeClearOf(obstacles, card, { ...space, bounds })
      if (place)
        return { ...card, ...place }
    }
  }
  return null
}
