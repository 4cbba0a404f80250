import { closest, distance } from 'fastest-levenshtein'

/** A bad call, or a game that cannot start: one sentence on standard error, and status 2. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** A question to end a refusal with, if the text is within two slips of one of the names. */
export function suggestion(text: string, names: readonly string[]): string {
  const typed = text.toLowerCase().slice(0, 40)
  const name = closest(typed, names)
  return name && distance(typed, name) <= 2 ? ` Did you mean ${name}?` : ''
}
