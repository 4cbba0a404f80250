// Phrases that several of the terminal's screens write.
import type { Story } from '../src/app/story.ts'
import { type Remark, remark } from '../src/app/words.ts'
import type { MazeProblem } from '../src/records/store.ts'
import { clip, fold } from '../src/terminal/text.ts'
import type { Theme } from './themes.ts'

export function titleOf({ isWin, title }: Story, { cheer }: Theme): string {
  return isWin ? `${cheer} ${title} ${cheer}` : title
}

export function colourOf({ isWin }: Story): 'yellow' | 'red' {
  return isWin ? 'yellow' : 'red'
}

export function prizeOf({ medal, prize }: Story, theme: Theme): Remark {
  const icon = medal ? theme.medal(medal) : ''
  return remark(icon + theme.plain(prize.text), icon + theme.plain(prize.brief))
}

/** A line for each bad maze file where there is room, and else their names and line numbers in a list. */
export function mazeProblemLines(problems: MazeProblem[], width: number, maxLines: number): string[] {
  const share = Math.max(12, Math.floor(width * Math.min(0.5, maxLines / problems.length)) - 6)
  if (problems.length <= maxLines)
    return problems.map(({ name, message }) => clip(clip(name, share) + message.slice(name.length), width))
  const places = problems.map(({ name, line }) => clip(name, share) + (line ? `:${line}` : ''))
  return maxLines === 0 ? [] : fold(`${problems.length} bad: ${places.join(' ')}`, width, maxLines)
}
