/** A bot misbehaved. The message says where, so that its writer can play that moment again. */
export class BotError extends Error {
  override name = 'BotError'
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function botFault({ seed, ticks }: { seed: string, ticks: number }, what: string, cause?: unknown): BotError {
  return new BotError(`on seed ${seed}, at tick ${ticks}, ${what}`, { cause })
}

/** What a message calls one of the bots that are in files. */
export function subjectOf(file: string, files: readonly string[]): string {
  return files.length > 1 ? `the bot ${file}` : 'the bot'
}

/** An answer that is no direction, in a few words. */
export function describeAnswer(answer: unknown): string {
  if (typeof answer === 'string')
    return JSON.stringify(answer.slice(0, 40))
  return Object(answer) === answer ? `a value of type ${typeof answer}` : String(answer)
}
