// The labels that lie on the board before play and in a pause, and where they go.
import { cellAhead } from '../../engine/directions.ts'
import type { Cell } from '../../engine/types.ts'
import { STAGES } from '../../modes/campaign/index.ts'
import { isLog } from '../../records/game-log.ts'
import { isWin } from '../../records/record.ts'
import { keySetNames } from '../controls/keys.ts'
import type { GameModel, Replay, Round } from '../model.ts'
import { practiceReason } from '../result/comparison-wording.ts'
import { isUnderWay } from '../round/phase.ts'
import { namesOf } from '../round/seats.ts'
import { counted } from '../words.ts'
import type { Snapshot } from './snapshot.ts'

export interface Tag {
  /** The snake that it names. With `null` it is about the whole board, and goes at the top. */
  seat: number | null
  text: string
  /** A shorter text, for when there is little room and the colour already shows whose tag it is. */
  brief?: string
}

export interface Rectangle {
  left: number
  top: number
  width: number
  height: number
}

/** A front end's measurements, in whole units of its own choice, from the top left corner of the board's picture. */
export interface TagSpace {
  /** The part of the screen that tags may use. It can be larger than the board. */
  bounds: Rectangle
  /** Parts of the bounds that no name may cover. */
  keepClear?: Rectangle[]
  /** The rectangle that a board's cell covers. */
  rectangleOf: (cell: Cell) => Rectangle
  sizeOf: (tag: Tag) => Pick<Rectangle, 'width' | 'height'>
}

/** People who share the keyboard are also told their keys. */
function nameTags({ engine, names, steeredSeats: people }: Round, keys: string): Tag[] {
  return names.flatMap((name, seat) => {
    const ownKeys = people.length > 1 && keySetNames(keys)[people.indexOf(seat)]
    const wording = ownKeys ? { text: `${name}: ${ownKeys}`, brief: ownKeys } : { text: name }
    return engine.snakes[seat].died ? [] : { seat, ...wording }
  })
}

/** Name tags for a log, whose names are often too long for the header. While stepping, they would cover hazards. */
function replayTags({ record, engine, isPlaying, isStepping }: Replay): Tag[] {
  if (!isLog(record) || isPlaying || isStepping)
    return []
  return namesOf(record.setup.match!).flatMap((text, seat) => engine.snakes[seat].died ? [] : { seat, text })
}

/** What a player should know before the first move: the game to beat in a race, or else what is new in a stage. */
function newsOf({ record: { ghost }, setup: { stage, day }, best }: Round): string | undefined {
  if (ghost) {
    const target = stage && isWin(ghost.cause) ? counted(ghost.ticks, 'move') : counted(ghost.score, 'point')
    return `Race the ghost: ${target}`
  }
  if (day !== null && best !== null)
    return `Race your best: ${counted(best, 'point')}`
  return stage ? STAGES[stage.number - 1]?.news : undefined
}

function sharedRoundNews({ steeredSeats }: Round): string {
  const people = steeredSeats.length
  return people > 1 ? `A shared round, for ${people} players` : 'A shared round: try it yourself'
}

/** The labels to show now: the news until the first move, and the others while the board is not moving. */
export function tagsOf({ screen, round, replay, menu }: GameModel): Tag[] {
  if (screen.name === 'replay' && replay)
    return replayTags(replay)
  if (screen.name !== 'playing' || !round || round.isAutopilot)
    return []
  const { engine, seats, phase } = round
  if (isUnderWay(phase) && engine.ticks > 0)
    return []
  const reason = practiceReason(round.record)
  const opening = engine.ticks === 0 && (screen.isSharedRound ? sharedRoundNews(round) : newsOf(round))
  const news = [reason && `Practice: ${reason}`, opening]
  const names = seats.length > 1 ? nameTags(round, menu.keys) : []
  return [...news.flatMap(text => text ? { seat: null, text } : []), ...names]
}

/** The word to write large on the board, beneath the snakes: the countdown's number, or "Paused". */
export function bannerOf({ screen, round }: GameModel): string | null {
  if (screen.name !== 'playing' || !round || round.isAutopilot)
    return null
  const { phase } = round
  return phase.name === 'countdown' ? String(phase.count) : phase.name === 'paused' ? 'Paused' : null
}

/** A wall within this many steps of a head is never hidden, because the player's first moves can reach it. */
const NEAR_STEPS = 2

export function overlaps(a: Rectangle, b: Rectangle): boolean {
  return a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height
}

/** How far a tag is from a cell, in cells. Being off centre adds a little, so that a centred place wins a tie. */
function distanceBetween(place: Rectangle, cell: Rectangle): number {
  const across = Math.abs(2 * (place.left - cell.left) + place.width - cell.width) / 2
  const down = Math.abs(2 * (place.top - cell.top) + place.height - cell.height) / 2
  const gapAcross = Math.max(0, across - (place.width + cell.width) / 2)
  const gapDown = Math.max(0, down - (place.height + cell.height) / 2)
  return (gapAcross + across / 8) / cell.width + (gapDown + down / 8) / cell.height
}

function nearestFreePlace(tag: Tag, anchor: Rectangle, taken: Rectangle[], space: TagSpace): Rectangle | null {
  const { bounds } = space
  const { width, height } = space.sizeOf(tag)
  let nearest: Rectangle | null = null
  let least = Infinity
  for (let top = bounds.top; top + height <= bounds.top + bounds.height; top++) {
    const inTheWay = taken.filter(other => overlaps(other, { ...bounds, top, height }))
    for (let left = bounds.left; left + width <= bounds.left + bounds.width; left++) {
      const place = { left, top, width, height }
      const distance = distanceBetween(place, anchor)
      if (distance < least && !inTheWay.some(other => overlaps(place, other)))
        [nearest, least] = [place, distance]
    }
  }
  return nearest
}

/**
 * Puts each tag as near as possible to its snake's head. A tag stays inside the bounds, and covers no snake, no food,
 * no other tag, no wall near a head and no cell that a snake is about to enter. A tag that fits nowhere is left out.
 */
export function placeTags(tags: Tag[], snapshot: Snapshot, space: TagSpace): (Tag & Rectangle)[] {
  if (tags.length === 0)
    return []
  const { ground, snakes, food, bonus } = snapshot
  const ahead = snakes.map(({ body: [head], heading }) => cellAhead(head, heading))
  const nearWalls = ground.walls.filter(([x, y]) => {
    return snakes.some(({ body: [head] }) => Math.abs(x - head[0]) + Math.abs(y - head[1]) <= NEAR_STEPS)
  })
  const cells = [...snakes.flatMap(({ body }) => body), ...ahead, ...nearWalls, ...food, ...(bonus ? [bonus] : [])]
  const taken = cells.map(space.rectangleOf)
  return tags.flatMap((tag) => {
    const anchor: Cell = snakes.find(({ seat }) => seat === tag.seat)?.body[0] ?? [(ground.cols - 1) / 2, -1]
    const obstacles = tag.seat === null ? taken : [...taken, ...space.keepClear ?? []]
    const place = nearestFreePlace(tag, space.rectangleOf(anchor), obstacles, space)
    if (!place)
      return []
    taken.push(place)
    return { ...tag, ...place }
  })
}
