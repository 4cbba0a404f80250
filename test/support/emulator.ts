import { Unicode11Addon } from '@xterm/addon-unicode11'
import xterm from '@xterm/headless'

export function createEmulator({ columns, rows }) {
  const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true })
  emulator.loadAddon(new Unicode11Addon())
  emulator.unicode.activeVersion = '11'
  return emulator
}

/** A terminal's buffer, once it has taken in `output`. */
export async function bufferAfter(output, size) {
  const emulator = createEmulator(size)
  await new Promise(resolve => emulator.write(output, resolve))
  return emulator.buffer.active
}

/** After a resize, a line may still hold text past the last of `columns`, which nobody can see. */
export function linesOf(buffer, columns = undefined) {
  const lineAt = y => buffer.getLine(y).translateToString(true, 0, columns).trimEnd()
  return Array.from({ length: buffer.length }, (_, y) => lineAt(y))
}

/** For each line, the column after its last mark. */
export function widthsOf(buffer) {
  return Array.from({ length: buffer.length }, (_, y) => {
    const line = buffer.getLine(y)
    const cells = Array.from({ length: line.length }, (_, x) => line.getCell(x))
    return Math.max(0, ...cells.map((cell, x) => cell.getChars().trim() ? x + cell.getWidth() : 0))
  })
}

/** What can be seen of each cell, after a terminal has taken in `output`. */
export async function looksAfter(output, size) {
  const buffer = await bufferAfter(output, size)
  return Array.from({ length: size.rows * size.columns }, (_, index) => {
    const cell = buffer.getLine(Math.floor(index / size.columns)).getCell(index % size.columns)
    const hasInk = cell.getChars().trim() || cell.isInverse() || cell.isUnderline()
    const ink = [cell.getFgColorMode(), cell.getFgColor(), cell.isBold(), cell.isDim(), cell.isInverse()]
    return [cell.getChars() || ' ', cell.getBgColorMode(), cell.getBgColor(), hasInk ? ink : ''].join()
  })
}
