// Fits the header's stats into the terminal's width.
import { YOU } from '../src/app/round/seats.ts'
import type { Stat } from '../src/app/status/header-stats.ts'
import type { Engine } from '../src/engine/engine.ts'
import type { Size } from '../src/terminal/size.ts'
import { clip, widthOf } from '../src/terminal/text.ts'
import { clipName } from '../src/terminal-layout/clip-name.ts'
import { roomFor, type Scale } from '../src/terminal-layout/room.ts'

const SHORT_LABELS = new Map([['Length', 'Len'], ['Speed', 'Spd']])
/** The widths that the snakes' names are cut to, before they are left out. */
const NAME_WIDTHS = [18, 12, 10, 7, 5, 3]
const COLUMNS_FOR_A_SNAKE = 18
export const BAR_WIDTHS = { full: 5, brief: 3 }

interface Layout {
  stats: Stat[]
  /** Between the stats, and between the parts of one. */
  gap: string
  space: string
  /** Health has a shorter bar, and no number. */
  isBrief: boolean
}

interface HeaderRoom {
  columns: number
  lines: number
  /** In live play the player may have any seat, so "You" is never left out. */
  isLive: boolean
}

/** More than four snakes get a second line, if they need it and the board leaves one free. */
export function headerLinesFor(engine: Engine | undefined, size: Size, scale: Scale): number {
  const isCrowded = engine && engine.snakes.length > Math.max(4, size.columns / COLUMNS_FOR_A_SNAKE)
  return isCrowded && roomFor(engine, scale).rows < size.rows ? 2 : 1
}

/** A colon keeps a name such as `Guest 2` apart from the size after it. */
export function labelOf({ label, value, stars }: Stat): string {
  return /\d$/.test(label) && value && !stars ? `${label}:` : label
}

/** Deals the stats into lines, and finds the width of each column. */
function tableOf(layout: Layout, lines: number) {
  const { stats, gap, space, isBrief } = layout
  const perLine = Math.ceil(stats.length / lines)
  const bar = isBrief ? ['#'.repeat(BAR_WIDTHS.brief)] : ['#'.repeat(BAR_WIDTHS.full), '100hp']
  const widths = Array<number>(perLine).fill(0)
  stats.forEach((stat, index) => {
    const parts = [stat.seat !== undefined && '##', labelOf(stat), stat.stars, stat.value, ...stat.health ? bar : []]
    widths[index % perLine] = Math.max(widths[index % perLine], widthOf(parts.filter(Boolean).join(space)))
  })
  const rows = [stats.slice(0, perLine), stats.slice(perLine)].slice(0, lines)
  return { ...layout, rows, widths, width: widths.reduce((sum, width) => sum + gap.length + width) }
}

const namesIn = (stats: Stat[]) => stats.filter(({ seat }) => seat !== undefined).map(({ label }) => label)

/** To fit, this narrows the gaps, shortens the labels, drops the stats of the lowest rank, and at last the sizes. */
export function fitHeader(stats: Stat[], room: HeaderRoom): ReturnType<typeof tableOf> {
  const brief = (stats: Stat[], gap = '  ', space = ' ') => ({ stats, gap, space, isBrief: true })

  /** A snake's colours can stand for its name. */
  function shorten(stat: Stat): Stat {
    if (stat.seat === undefined)
      return { ...stat, label: SHORT_LABELS.get(stat.label) ?? clip(stat.label, room.columns) }
    return room.isLive && stat.label === YOU ? stat : { ...stat, label: '' }
  }

  /** The names matter more than the speed, which has the lowest rank. They are never cut until two are alike. */
  function withShortNames(width: number): Layout[] {
    const names = namesIn(stats)
    const named = stats.filter(({ rank }) => rank > 1).map((stat) => {
      return stat.seat === undefined ? shorten(stat) : { ...stat, label: clipName(stat.label, names, width) }
    })
    return names.length > 0 && new Set(namesIn(named)).size === names.length ? [brief(named)] : []
  }

  const lowest = Math.min(...stats.map(({ rank }) => rank))
  const kept = stats.filter(({ rank }) => rank > lowest)
  const short = stats.map(shorten)
  const winsOnly = short.map(stat => stat.seat === undefined ? stat : { ...stat, value: '', health: 0 })
  const tight = [brief(short, ' '), brief(short, ' ', ''), brief(winsOnly, ' ', ''), brief(winsOnly, '', '')]
  const tables = [
    ...['   ', '  '].map(gap => ({ ...brief(stats, gap), isBrief: false })),
    ...NAME_WIDTHS.flatMap(withShortNames),
    brief(short),
    ...kept.length > 0 ? [] : tight,
  ].map(layout => tableOf(layout, room.lines))
  return tables.find(({ width }) => width <= room.columns) ?? (kept.length > 0 ? fitHeader(kept, room) : tables.at(-1)!)
}
