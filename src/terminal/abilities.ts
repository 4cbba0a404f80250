// What a terminal can do, judged from its environment variables.
export type Environment = Record<string, string | undefined>
/** Bits of colour. With 0, no style at all is sent. */
export type ColourDepth = 0 | 4 | 8 | 24

const BEFORE_UNICODE = /^(vt\d+|ansi|cons25|sun|wy\d+|pcansi|linux)\b/
/** Mode 1007 stops the mouse wheel from sending arrow keys. These terminals ignore it, or do not pass it on. */
const IGNORES_SCROLL_MODE = /^(screen|tmux)|kitty|vscode|Apple_Terminal/

export function localeOf(env: Environment): string {
  return env.LC_ALL || env.LC_CTYPE || env.LANG || ''
}

/** Every Windows console has half blocks. With no locale set, as in most containers, the terminal is likely modern. */
export function canShowUnicode(env: Environment): boolean {
  const locale = localeOf(env)
  const isUtf8 = locale === '' || /utf-?8/i.test(locale)
  return process.platform === 'win32' || (isUtf8 && !BEFORE_UNICODE.test(env.TERM ?? ''))
}

/** False on Windows unless the terminal names itself. Windows Terminal does not when it opens as the default one. */
export { default as isKnownToShowEmoji } from 'is-unicode-supported'

/** Node detects the depth. This corrects its answer for multiplexers, and for terminals that it does not know. */
export function colourDepthOf(stdout: NodeJS.WriteStream, env: Environment): ColourDepth {
  if (env.NO_COLOR)
    return 0
  // Node stops at the first variable that it knows, and these three say nothing about the terminal.
  const relevant = Object.entries(env).filter(([name]) => !['CI', 'NO_COLOR', 'TMUX'].includes(name))
  const detected = stdout.getColorDepth(Object.fromEntries(relevant))
  if (env.FORCE_COLOR !== undefined)
    return detected === 1 ? 0 : detected as ColourDepth
  const least = env.TMUX || env.TERM?.includes('256color') ? 8 : 4
  const most = isGnuScreen(env) ? 8 : 24
  return Math.min(Math.max(detected, least), most) as ColourDepth
}

/**
 * GNU screen 4 passes on the outer terminal's COLORTERM, but cannot show 24-bit colour. ssh and sudo drop STY, so
 * TERM counts too. tmux may also set TERM to `screen`, but it converts 24-bit colours itself.
 */
function isGnuScreen({ STY, TERM, TMUX }: Environment): boolean {
  return Boolean(STY || (TERM?.startsWith('screen') && !TMUX))
}

export function heedsScrollMode({ TERM, TERM_PROGRAM, TMUX, STY }: Environment): boolean {
  return !TMUX && !STY && !IGNORES_SCROLL_MODE.test(`${TERM} ${TERM_PROGRAM}`)
}
