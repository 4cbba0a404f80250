/** A text style. Each part holds the parameters of the escape code that sets it, or `''` for the default. */
export type TerminalPen = Readonly<Record<Part, string>>
type Part = keyof typeof UNDO

const UNDO = { weight: '22', underline: '24', inverse: '27', foreground: '39', background: '49' }
const PARTS = Object.keys(UNDO) as Part[]
/** One setting in a code. A colour of 256, or of 24 bits, takes three or five parameters. */
const SETTING = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+/g
const SETS: Record<Part, RegExp> = {
  weight: /^(1|2|22)$/,
  underline: /^2?4$/,
  inverse: /^2?7$/,
  foreground: /^[39]\d\b/,
  background: /^(4|10)\d\b/,
}

export const PLAIN: TerminalPen = { weight: '', underline: '', inverse: '', foreground: '', background: '' }

/** The pen after a style code with these parameters. */
export function penAfter(pen: TerminalPen, parameters: string): TerminalPen {
  // A parameter that is left out is 0, the reset.
  for (const setting of parameters.replace(/^(?=;|$)/, '0').match(SETTING)!) {
    const part = PARTS.find(each => SETS[each].test(setting))
    if (part)
      pen = { ...pen, [part]: setting === UNDO[part] ? '' : setting }
    else if (setting === '0')
      pen = PLAIN
  }
  return pen
}

/** Whether a character looks the same with both pens. The foreground and weight of a plain space do not show. */
export function drawAlike(character: string, a: TerminalPen, b: TerminalPen): boolean {
  if (a.background !== b.background || a.inverse !== b.inverse || a.underline !== b.underline)
    return false
  return (character === ' ' && !a.inverse && !a.underline) || (a.foreground === b.foreground && a.weight === b.weight)
}

/** Each setting has a semicolon before it. */
function settingsBetween(from: TerminalPen, to: TerminalPen): string {
  // A terminal can be bold and dim at once, so the old weight must be turned off first.
  let settings = from.weight && to.weight && from.weight !== to.weight ? `;${UNDO.weight}` : ''
  for (const part of PARTS) {
    if (from[part] !== to[part])
      settings += `;${to[part] || UNDO[part]}`
  }
  return settings
}

/** The code that switches pens. It changes only what differs, or resets first if that is shorter. */
export function penChange(from: TerminalPen, to: TerminalPen): string {
  const changed = settingsBetween(from, to).slice(1)
  const afresh = settingsBetween(PLAIN, to)
  return changed && `\x1B[${afresh.length < changed.length ? afresh : changed}m`
}
