import { Unicode11Addon } from '@xterm/addon-unicode11'
import xterm from '@xterm/headless'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { paint } from '../../src/terminal/paint.ts'
import { Screen } from '../../src/terminal/screen.ts'

const SIZE = { columns: 24, rows: 4 }

/** Each cell's character and style, after a terminal has taken in `output`. */
async function cellsAfter(output) {
  const emulator = new xterm.Terminal({ cols: SIZE.columns, rows: SIZE.rows, allowProposedApi: true })
  emulator.loadAddon(new Unicode11Addon())
  emulator.unicode.activeVersion = '11'
  await new Promise(resolve => emulator.write(output, resolve))
  return Array.from({ length: SIZE.rows * SIZE.columns }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / SIZE.columns)).getCell(index % SIZE.columns)
    return [cell.getChars() || ' ', cell.getFgColor(), cell.getBgColor(), Boolean(cell.isBold()), Boolean(cell.isDim())].join()
  })
}

test('the changes, applied in turn, leave the screen as the last frame alone would', async () => {
  const piece = fc.tuple(fc.constantFrom('a', 'bc', ' ', '🟧', '⬛', '７', '─', 'e\u0301'), fc.constantFrom(String, paint.red, paint.bold.green, paint.dim, paint.black.bgWhiteBright))
  const line = fc.array(piece, { maxLength: 12, size: 'max' }).map(pieces => pieces.map(([text, style]) => style(text)).join(''))
  const frame = fc.array(line, { maxLength: SIZE.rows }).map(lines => lines.join('\n'))
  await fc.assert(fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 5 }), async (frames) => {
    const screen = new Screen(true)
    const changes = frames.map(each => screen.update(each, SIZE)).join('')
    expect(await cellsAfter(changes)).toEqual(await cellsAfter(frames.at(-1).replaceAll('\n', '\r\n')))
  }), { seed: 7, numRuns: 300 })
})

test('only what changed is written', () => {
  const screen = new Screen(true)
  screen.update('Score 0\n⬛⬛🟧⬛', SIZE)
  expect(screen.update('Score 0\n⬛🟧🟧⬛', SIZE)).toBe('\x1B[2;3H🟧')
  expect(screen.update('Score 0\n⬛🟧🟧⬛', SIZE)).toBe('')
})

test('a frame larger than the window is cut, never wrapped or scrolled', () => {
  expect(new Screen(true).update('abc🟧\nd\ne', { columns: 4, rows: 2 })).toBe('\x1B[H\x1B[J\x1B[1;1Habc\x1B[2;1Hd')
})

test('without colour, no style is sent', () => {
  expect(new Screen(false).print(`${paint.bold.red('a')}b`)).toBe('ab\n')
})
