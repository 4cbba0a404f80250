/** For the name of a maze or a bot in a record, and for a caption. */
export const MAX_NAME_LENGTH = 255

/** Control characters, line separators and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu

/** Someone else's text, with `?` for each character that a terminal would obey instead of showing. */
export function printable(text: string): string {
  return text.replace(UNSAFE, '?')
}
