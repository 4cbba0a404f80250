// What is said about saves, and the lines that stay in the terminal when the game or its window has closed.
import { type Medal, printable } from '../../modes/index.ts'
import { continueCommand, lacksBots } from '../round/seats.ts'
import { messageLines, type ShareMessage, shareMessage, withMessage } from '../sharing/message.ts'
import { raceRemark } from './comparison-wording.ts'
import { storyOf } from './ending-wording.ts'
import type { Challenge, UnsavedGame, Verdict } from './verdict.ts'

export interface ExitFacts {
  verdict: Verdict | null
  dailyBest: Challenge | null
  sharedMessages?: readonly ShareMessage[]
  unsaved: readonly UnsavedGame[]
  /** A tab stopped answering, so its game may have gone further than the store knows. */
  isTabMissing?: boolean
}

export interface ExitStyle {
  separator: string
  /** Replaces the stars, where they cannot be shown. */
  plain: (text: string) => string
  /** What goes before a medal's name. */
  medal: (medal: Medal) => string
  hasEmoji: boolean
  /** Fits the seed's line to the screen. Lines that get copied are left whole. */
  fold: (line: string) => string[]
}

const TEXT_STYLE: ExitStyle = {
  separator: ', ',
  plain: text => text,
  medal: () => '',
  hasEmoji: true,
  fold: line => [line],
}

export function seedText({ record }: Verdict): string {
  return printable(record.options.seed)
}

/** Why the store does not have the game as the player left it. */
export function saveWarning({ save }: Verdict): string | null {
  switch (save.name) {
    case 'failed': return `Not saved: ${save.problem}`
    case 'missing': return 'This game is not in the records.'
    case 'overtaken': return 'This game was continued elsewhere.'
    default: return null
  }
}

/** The command that continues the game, or its match. */
export function commandToContinue({ save, record, players }: Verdict): string | null {
  return save.name === 'saved' && save.canContinue ? continueCommand(save.id, record, players) : null
}

function resultLines(verdict: Verdict, style: ExitStyle): string[] {
  const { title, endings, figures, medal, prize } = storyOf(verdict)
  const line = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(style.separator)
  const causes = endings.map(({ seat, text, brief }) => seat === undefined ? brief : text).join(', ')
  const seed = style.fold(`Seed ${seedText(verdict)}`)
  if (verdict.record.cause === null)
    return [line(...figures.map(style.plain), 'unfinished'), ...seed]
  return [
    line(`${title}: ${causes}`, raceRemark(verdict.record)?.text),
    line(...figures.map(style.plain), medal && style.medal(medal) + prize.brief),
    ...seed,
  ]
}

function saveLines(verdict: Verdict, { isTabMissing }: ExitFacts): string[] {
  const { save, record } = verdict
  const command = commandToContinue(verdict)
  if (!command)
    return [saveWarning(verdict) ?? []].flat()
  if (isTabMissing)
    return ['Kept as far as the tab reported it. To go on, run', command]
  const isOnHome = save.name === 'saved' && save.isOnHome && !lacksBots(record, [])
  return [`Saved. To go on, ${isOnHome ? 'choose Continue, or ' : ''}run`, command]
}

function lossLines({ verdict, unsaved, isTabMissing }: ExitFacts): string[] {
  const lost = unsaved.filter(({ id, problem }) => problem && id !== verdict?.id)
  const subject = lost.length === 1 ? 'An earlier game is' : `${lost.length} earlier games are`
  return [
    ...lost.length > 0 ? [`${subject} not saved: ${lost[0].problem}`] : [],
    ...isTabMissing ? ['A tab stopped answering. Whatever was played there since is not saved.'] : [],
  ]
}

/** Prints the shared messages again, since a terminal may not have copied them. The daily's is always printed. */
function sharedLines({ dailyBest, sharedMessages = [] }: ExitFacts, { hasEmoji }: ExitStyle): string[] {
  const messages = dailyBest ? withMessage(sharedMessages, shareMessage(dailyBest)) : sharedMessages
  return messages.flatMap(message => ['', ...messageLines(message, hasEmoji)])
}

export function exitLines(facts: ExitFacts, style = TEXT_STYLE): string[] {
  const { verdict } = facts
  return [
    ...verdict ? [...resultLines(verdict, style), ...saveLines(verdict, facts)] : ['Thanks for playing temir-sg.'],
    ...lossLines(facts),
    ...sharedLines(facts, style),
  ]
}
