import { printable } from '../../modes/printable.ts'

/** A browser has no `process`, and Node 20 has no `navigator`. */
export const IS_WINDOWS = /^win/i.test(globalThis.process?.platform ?? navigator.platform)

/** What a POSIX shell interprets inside double quotes. */
const SPECIAL = /["$`!]|\\(\\|$)/

/** Quotes one word of a printed command. It uses double quotes where it can, because cmd.exe knows no others. */
export function quote(word: string, isWindows = IS_WINDOWS): string {
  if (/^[\w./:+=-]+$/.test(word))
    return word
  // A Windows program reads backslashes as escapes only when they come before a quote.
  if (isWindows)
    return `"${printable(word).replace(/\\+(?="|$)/g, '$&$&').replaceAll('"', '""')}"`
  if (printable(word) === word)
    return SPECIAL.test(word) ? `'${word.replaceAll('\'', '\'\\\'\'')}'` : `"${word}"`
  // Control characters are written as escapes, so that the terminal does not act on them.
  const escape = (byte: string) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
  return `$'${String.fromCharCode(...new TextEncoder().encode(word)).replace(/[^\w -]/g, escape)}'`
}
