import type { MazeProblem } from '../src/records/store.ts'
import { clip, fold } from '../src/terminal/text.ts'
import { clipName } from '../src/terminal-layout/clip-name.ts'

/** A line for each bad maze file where there is room, and else their names and line numbers in a list. */
export function mazeProblemLines(problems: MazeProblem[], width: number, maxLines: number): string[] {
  const share = Math.max(12, Math.floor(width * Math.min(0.5, maxLines / problems.length)) - 6)
  const names = problems.map(({ name }) => name)
  if (problems.length <= maxLines)
    return problems.map(({ name, message }) => clip(clipName(name, names, share) + message.slice(name.length), width))
  const places = problems.map(({ name, line }) => clipName(name, names, share) + (line ? `:${line}` : ''))
  return maxLines === 0 ? [] : fold(`${problems.length} bad: ${places.join(' ')}`, width, maxLines)
}
