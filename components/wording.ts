// Parts of a verdict as a theme writes them, for the card, the captions and the exit.
import { type DailyBest, shareLine } from '../src/app/standing.ts'
import type { Verdict } from '../src/app/verdict.ts'
import { type Remark, remark } from '../src/app/words.ts'
import { type Theme, THEMES } from './themes.ts'

export function titleOf({ isWin, title }: Verdict, { cheer }: Theme): string {
  return isWin ? `${cheer} ${title} ${cheer}` : title
}

export function colourOf({ isWin }: Verdict): 'yellow' | 'red' {
  return isWin ? 'yellow' : 'red'
}

export function prizeOf({ medal, prize }: Verdict, theme: Theme): Remark {
  const icon = medal ? theme.medal(medal) : ''
  return remark(icon + theme.plain(prize.text), icon + theme.plain(prize.brief))
}

export function dailyLineOf(best: DailyBest, theme: Theme): string {
  return shareLine(best, theme === THEMES.emoji)
}
