// Draws the result card. It has a dark background of its own, so it looks the same on any terminal.
import type { ResultCard } from '../../src/app/result/card-wording.ts'
import { type Remark, starsText } from '../../src/app/words.ts'
import { clip, fold, pad, widthOf } from '../../src/terminal/text.ts'
import { framed, type Look } from './board.ts'
import { type Ink, inked, INKS } from './inks.ts'
import { largeText } from './large-text.ts'

/** The widths for the text. With a frame, or a space on each side, the wider one fills the smallest terminal. */
const WIDTHS = { usual: 32, widest: 38 }

interface CardLine {
  text: string
  ink?: Ink
  background?: Ink
}

/** The first of the wordings that fits, or else the last one. */
function fitting(wordings: string[]): string {
  return wordings.find(text => widthOf(text) <= WIDTHS.widest) ?? wordings.at(-1)!
}

/** The parts of the card as lines, in each wording that a layout uses. */
function partsOf(card: ResultCard, { theme }: Look) {
  const { isSuccess, headline, medal, prize, endings, remarks, warning } = card
  const join = (texts: string[]) => theme.plain(texts.filter(Boolean).join(theme.separator))
  const listed = (list: Remark[]) => fitting([join(list.map(({ text }) => text)), join(list.map(({ brief }) => brief))])
  const icon = medal ? theme.medal(medal) : ''
  const prizes = { text: icon + prize.text, brief: icon + prize.brief }
  const title = isSuccess ? `${theme.cheer} ${card.title} ${theme.cheer}` : card.title
  const banner = isSuccess ? { ink: INKS.dark, background: INKS.won } : {}
  const warnings = warning ? [{ text: warning, ink: INKS.crashed }] : []
  // In white, three large empty stars would look like a prize.
  const plainInk = headline === starsText(0) ? INKS.faint : INKS.bonus
  return {
    score: largeText(headline, theme.halves).map(text => ({ text, ink: isSuccess ? INKS.won : plainInk })),
    title: { text: fitting([title, card.title]), ...banner },
    scoreAndTitle: { text: fitting([join([headline, title]), join([headline, card.title])]), ...banner },
    prize: { text: listed([prizes]) },
    remarks: [...remarks.map(({ text }) => ({ text, ink: INKS.plate })), ...warnings],
    prizeAndRemarks: warnings.at(0) ?? { text: listed([prizes, ...remarks]) },
    endings: endings.flatMap(({ text }) => fold(text, WIDTHS.widest, 2)).map(text => ({ text, ink: INKS.ghostMark })),
  }
}

function drawLines(lines: CardLine[], { theme, depth }: Look, frameInk?: Ink) {
  const needed = Math.max(WIDTHS.usual, ...lines.map(({ text }) => widthOf(text) + 2))
  // An even width keeps the card from cutting an emoji cell in half.
  const width = Math.min(WIDTHS.widest, needed + needed % 2)
  const body = lines.map(({ text, ink = INKS.bonus, background = INKS.dark }) => {
    const shown = clip(text, width)
    return inked(pad(' '.repeat(Math.floor((width - widthOf(shown)) / 2)) + shown, width), depth, ink, background)
  })
  if (!frameInk)
    return { lines: body, width, height: body.length }
  const inFrame = framed(body, width, theme.thinEdge, text => inked(text, depth, frameInk, INKS.dark))
  return { lines: inFrame, width: width + 2, height: inFrame.length }
}

/** The largest card that has `rows` lines at most. Each size leads with the score. */
export function drawCard(card: ResultCard, look: Look, rows: number) {
  const { score, title, scoreAndTitle, prize, remarks, prizeAndRemarks, endings } = partsOf(card, look)
  const frameInk = card.isSuccess ? INKS.won : INKS.faint
  const large = [...score, title, prize, ...remarks, ...endings]
  const small = [scoreAndTitle, prizeAndRemarks, ...endings]
  const isLarge = widthOf(score[0].text) <= WIDTHS.widest && large.length + 2 <= rows
  return drawLines(isLarge ? large : small, look, small.length + 2 <= rows ? frameInk : undefined)
}
