// Parts of a verdict as a theme writes them, for the card, the captions and the exit.
import { type DailyBest, shareLine, type Verdict } from '../src/app/verdict.ts'
import { type Theme, THEMES } from './themes.ts'

export function titleOf({ isWin, title }: Verdict, { cheer }: Theme): string {
  return isWin ? `${cheer} ${title} ${cheer}` : title
}

export function colourOf({ isWin }: Verdict): 'yellow' | 'red' {
  return isWin ? 'yellow' : 'red'
}

export function medalOf({ medal, next }: Verdict, theme: Theme): string {
  return next ? `${theme.medal(medal)}, ${next.points} to ${next.medal}` : theme.medal(medal)
}

export function dailyLineOf(best: DailyBest, theme: Theme): string {
  return shareLine(best, theme === THEMES.emoji)
}
