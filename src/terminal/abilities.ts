// What a terminal can do, as far as its environment tells.
import isUnicodeSupported from 'is-unicode-supported'

export type Environment = Record<string, string | undefined>
/** Bits of colour. With 0, no style at all is sent. */
export type ColourDepth = 0 | 4 | 8 | 24

const BEFORE_UNICODE = /^(vt\d+|ansi|cons25|sun|wy\d+|pcansi)\b/
/** These turn the wheel into arrows whatever mode 1007 says, or stand between us and the terminal that does. */
const DEAF_TO_SCROLL_MODE = /^(screen|tmux)|kitty|vscode|Apple_Terminal/

export function localeOf(env: Environment): string {
  return env.LC_ALL || env.LC_CTYPE || env.LANG || ''
}

/** With no locale set, as in most containers, the terminal is likely a modern one. */
export function canShowUnicode(env: Environment): boolean {
  const locale = localeOf(env)
  return (locale === '' || /utf-?8/i.test(locale)) && !BEFORE_UNICODE.test(env.TERM ?? '') && isUnicodeSupported()
}

export function colourDepthOf(stdout: NodeJS.WriteStream, env: Environment): ColourDepth {
  if (env.NO_COLOR)
    return 0
  // Node goes by the first sign that it finds, and these say nothing of the terminal.
  const signs = Object.entries(env).filter(([name]) => !['CI', 'NO_COLOR', 'TMUX'].includes(name))
  const least = env.TMUX || env.TERM?.includes('256color') ? 8 : 4
  return Math.max(stdout.getColorDepth(Object.fromEntries(signs)), least) as ColourDepth
}

export function heedsScrollMode({ TERM, TERM_PROGRAM, TMUX, STY }: Environment): boolean {
  return !TMUX && !STY && !DEAF_TO_SCROLL_MODE.test(`${TERM} ${TERM_PROGRAM}`)
}
