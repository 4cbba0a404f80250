import { closest, distance } from 'fastest-levenshtein'

/** A wrong command line, or a game that cannot start. The message goes to standard error, and the exit status is 2. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** Returns " Did you mean NAME?" if the text is within two edits of one of the names, and otherwise ''. */
export function suggestion(text: string, names: readonly string[]): string {
  const typed = text.toLowerCase().slice(0, 40)
  const name = closest(typed, names)
  return name && distance(typed, name) <= 2 ? ` Did you mean ${name}?` : ''
}
