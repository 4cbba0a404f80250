// Draws the result card. It has a dark background of its own, so it looks the same on any terminal.
import type { ResultCard } from '../../src/app/result/card-wording.ts'
import { type Remark, starsText } from '../../src/app/words.ts'
import type { Size } from '../../src/terminal/size.ts'
import { clip, fold, pad, widthOf } from '../../src/terminal/text.ts'
import { clipName } from '../../src/terminal-layout/clip-name.ts'
import { framed, type Look } from './board.ts'
import { type Ink, inked, INKS, snakeInk } from './inks.ts'
import { capitalsOf, largeText, tallText } from './large-text.ts'
import { drawSwatch } from './samples.ts'

/** The widths for the text. With a frame, or a space on each side, the wider one fills the smallest terminal. */
const WIDTHS = { usual: 32, widest: 38 }
/** A swatch, three stars and the spaces around a name. */
const BESIDE_NAME = 7
/** With fewer rows, text at its largest would hide the whole board. */
const ROWS_FOR_TALL_TEXT = 30

interface CardLine {
  text: string
  ink?: Ink
  background?: Ink
  /** The text has its colours already, and fits. */
  isInked?: boolean
}

/** The first of the wordings that fits, or else the last one. */
function fitting(wordings: string[]): string {
  return wordings.find(text => widthOf(text) <= WIDTHS.widest) ?? wordings.at(-1)!
}

function folded(remarks: Remark[], ink: Ink): CardLine[] {
  return remarks.flatMap(({ text }) => fold(text, WIDTHS.widest, 2)).map(text => ({ text, ink }))
}

/** One line for each of three or four snakes. Any other number takes two columns, the leaders on the left. */
function scoreboardOf({ scores }: ResultCard, look: Look, width: number): CardLine[] {
  const height = scores.length === 3 || scores.length === 4 ? scores.length : Math.ceil(scores.length / 2)
  const names = scores.map(({ name }) => name)
  const nameWidth = Math.min(Math.max(...names.map(widthOf)), Math.floor((width - 2) / 2) - BESIDE_NAME)
  const inInk = (text: string, ink = INKS.bonus) => inked(look.theme.plain(text), look.depth, ink, INKS.dark)
  const cells = scores.map(({ seat, name, wins }) => [
    drawSwatch(seat, look),
    inked(` ${pad(clipName(name, names, nameWidth), nameWidth)} `, look.depth, INKS.bonus, INKS.dark),
    inInk(starsText(wins).slice(0, wins), INKS.gold),
    inInk(starsText(wins).slice(wins), INKS.faint),
  ].join(''))
  const blank = inInk(' '.repeat(nameWidth + BESIDE_NAME))
  return cells.slice(0, height).map((cell, y) => {
    return { text: cells.length > height ? cell + inInk('  ') + (cells[height + y] ?? blank) : cell, isInked: true }
  })
}

/** A stage's stars. One that was not won is the same shape in a dull colour or, with no colour, in dots. */
function largeStars(stars: string, { theme, depth }: Look): CardLine[] {
  const [won, missed] = [[theme.halves, INKS.gold], [depth ? theme.halves : ' \'.:', INKS.wall]] as const
  const shapes = Array.from(stars, (star) => {
    const [halves, ink] = star === '★' ? won : missed
    return largeText('★', halves).map(line => inked(` ${line} `, depth, ink, INKS.dark))
  })
  return shapes[0].map((_, y) => ({ text: shapes.map(lines => lines[y]).join(''), isInked: true }))
}

/** The large text at the top, from the largest choice down. A big terminal's can be read across a room. */
function headlinesOf(card: ResultCard, look: Look, room: Size): CardLine[][] {
  const { isSuccess, headline, title, scores, winner, isMatchOver } = card
  if (/[★☆]/.test(headline))
    return [largeStars(headline, look)]
  const { halves } = look.theme
  const inInk = (lines: string[], ink: Ink) => lines.map(text => ({ text, ink }))
  const large = (text: string, ink: Ink) => inInk(largeText(text, halves), ink)
  const tall = (text: string, ink: Ink) => inInk(['', ...tallText(text, halves[3].repeat(2)), ''], ink)
  const ink = winner ? snakeInk(winner.seat) : isSuccess ? INKS.won : INKS.bonus
  const score = scores.length === 0 ? large(headline, isSuccess ? INKS.won : INKS.bonus) : []
  const lead = capitalsOf(winner?.name ?? (scores.length === 0 ? headline : title))
  const usual = lead && isMatchOver ? large(lead, ink) : score
  if (!lead || room.rows < ROWS_FOR_TALL_TEXT)
    return [usual]
  if (!winner)
    return [tall(lead, ink), usual]
  const below = isMatchOver ? large(title.slice(winner.name.length + 1).toUpperCase(), INKS.won) : score
  return [[...tall(lead, ink), ...below], [...large(lead, ink), ...below], usual]
}

/** The parts of the card as lines, in each wording that a layout uses. */
function partsOf(card: ResultCard, { theme }: Look) {
  const { isSuccess, headline, medal, prize, winner, endings, remarks, warning } = card
  const join = (texts: string[]) => theme.plain(texts.filter(Boolean).join(theme.separator))
  const listed = (list: Remark[]) => fitting([join(list.map(({ text }) => text)), join(list.map(({ brief }) => brief))])
  const icon = medal ? theme.medal(medal) : ''
  const prizes = { text: icon + prize.text, brief: icon + prize.brief }
  const title = isSuccess ? `${theme.cheer} ${card.title} ${theme.cheer}` : card.title
  const banner = winner || isSuccess ? { ink: INKS.dark, background: winner ? snakeInk(winner.seat) : INKS.won } : {}
  const warnings = warning ? [{ text: warning, ink: INKS.crashed }] : []
  return {
    title: { text: fitting([title, card.title]), ...banner },
    scoreAndTitle: { text: fitting([join([headline, title]), join([headline, card.title])]), ...banner },
    prize: { text: listed([prizes]) },
    remarks: [...folded(remarks, INKS.plate), ...warnings],
    prizeAndRemarks: warnings.at(0) ?? { text: listed([prizes, ...remarks]) },
    endings: folded(endings, INKS.ghostMark),
  }
}

function drawLines(lines: CardLine[], { theme, depth }: Look, widest: number, frameInk?: Ink) {
  const needed = Math.max(WIDTHS.usual, ...lines.map(({ text }) => widthOf(text) + 2))
  // An even width keeps the card from cutting an emoji cell in half.
  const width = Math.min(widest, needed + needed % 2)
  const body = lines.map(({ text, isInked, ink = INKS.bonus, background = INKS.dark }) => {
    const inInk = (part: string) => inked(part, depth, ink, background)
    const shown = isInked ? text : inInk(clip(text, width))
    const spare = width - widthOf(shown)
    return inInk(' '.repeat(Math.floor(spare / 2))) + shown + inInk(' '.repeat(Math.ceil(spare / 2)))
  })
  if (!frameInk)
    return { lines: body, width, height: body.length }
  const inFrame = framed(body, width, theme.thinEdge, text => inked(text, depth, frameInk, INKS.dark))
  return { lines: inFrame, width: width + 2, height: inFrame.length }
}

/** The largest card that fits in `room`. Each size leads with the score, or with who has won. */
export function drawCard(card: ResultCard, look: Look, room: Size) {
  const { title, scoreAndTitle, prize, remarks, prizeAndRemarks, endings } = partsOf(card, look)
  const hasScores = card.scores.length > 0
  const widest = room.columns - 2 - room.columns % 2
  const body = [title, ...hasScores ? scoreboardOf(card, look, widest) : [prize], ...remarks, ...endings]
  const small = hasScores ? body : [scoreAndTitle, prizeAndRemarks, ...endings]
  const headline = headlinesOf(card, look, room).find((lines) => {
    return lines.every(({ text }) => widthOf(text) <= widest) && lines.length + body.length + 2 <= room.rows
  })
  const lines = headline?.length ? [...headline, ...body] : small
  const frameInk = card.winner ? snakeInk(card.winner.seat) : card.isSuccess ? INKS.won : INKS.faint
  return drawLines(lines.slice(0, room.rows), look, widest, lines.length + 2 <= room.rows ? frameInk : undefined)
}
