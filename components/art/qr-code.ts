/** Black and white of the 256 colours, which no terminal's theme changes, or else the nearest of the 16. */
const INKS = {
  fixed: { dark: '48;5;16', light: '48;5;231', darkBelow: '38;5;16;48;5;231', lightBelow: '38;5;231;48;5;16' },
  themed: { dark: '40', light: '107', darkBelow: '30;107', lightBelow: '97;40' },
}

/**
 * Draws a QR code with modules of `scale` half lines. It has its own white ground, to scan on a dark terminal.
 * A character of one colour is a painted space, since some fonts leave a gap between the lines of full blocks.
 */
export function drawQrCode(code: boolean[][], scale: number, depth: number): string[] {
  const enlarge = <T>(items: T[]) => items.flatMap(item => new Array<T>(scale).fill(item))
  const modules = enlarge(code.map(enlarge))
  const inks = depth >= 8 ? INKS.fixed : INKS.themed
  return modules.filter((_, y) => y % 2 === 0).map((upperRow, line) => {
    const characters = upperRow.map((upper, x) => {
      const lower = modules[2 * line + 1]?.[x] ?? false
      if (upper === lower)
        return `\x1B[${upper ? inks.dark : inks.light}m `
      return `\x1B[${lower ? inks.darkBelow : inks.lightBelow}m▄`
    })
    return `${characters.join('')}\x1B[39;49m`
  })
}
