import { givenName, safeSource } from '../modes/bot-source.ts'
import { isLevel } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'

/** A bot misbehaved. The message gives the seed and the tick, so that its writer can reproduce the fault. */
export class BotError extends Error {
  override name = 'BotError'
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function botFault({ seed, ticks }: { seed: string, ticks: number }, what: string, cause?: unknown): BotError {
  return new BotError(`on seed ${seed}, at tick ${ticks}, ${what}`, { cause })
}

/** What reports and messages call a bot. */
export function labelOf(who: Player): string {
  return givenName(who) ?? (isLevel(who) ? `level ${who}` : safeSource(who))
}

/** How an error message refers to a module. It names the module only if there are several. */
export function subjectOf(file: string, files: readonly string[]): string {
  return files.length > 1 ? `the bot ${labelOf(file)}` : 'the bot'
}

/** Describes an answer that is not a direction. */
export function describeAnswer(answer: unknown): string {
  if (typeof answer === 'string')
    return JSON.stringify(answer.slice(0, 40))
  return Object(answer) === answer ? `a value of type ${typeof answer}` : String(answer)
}
