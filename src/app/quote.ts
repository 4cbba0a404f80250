import { printable } from '../modes/printable.ts'

/** One word for a POSIX shell. Control characters are written as escapes, never as themselves. */
export function quote(word: string): string {
  if (/^[\w./:@%+,=-]+$/.test(word))
    return word
  if (printable(word) === word)
    return `'${word.replaceAll('\'', '\'\\\'\'')}'`
  const escape = (byte: string) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
  return `$'${String.fromCharCode(...new TextEncoder().encode(word)).replace(/[^\w -]/g, escape)}'`
}
