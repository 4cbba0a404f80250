import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellsOf, paste } from '../../src/terminal/cells.ts'
import { Painter } from '../../src/terminal/painter.ts'
import { clip, widthOf } from '../../src/terminal/text.ts'
import { bufferAfter, looksAfter } from '../support/emulator.ts'

const SIZE = { columns: 30, rows: 4 }
const CODES = [
  '', '0', '31', '1;32', '2', '22', '39', '49', '7', '27', '4', '30;107', '38;5;1', '48;5;22', '38;2;0;1;2',
  '48;2;7;0;39', '38;5;208;48;2;1;2;3',
]

/** The bytes that turn one line into another. */
function change(from, to) {
  const screen = new Painter(true)
  screen.update([from], SIZE)
  return screen.update([to], SIZE)
}

test('the changes, applied in turn, leave the screen as the last frame alone would', async () => {
  const text = fc.constantFrom('a', 'bc', ' ', '▀', '🟧', '⬛', '７', '蛇', 'e\u0301')
  // The weight is set afresh, since no frame is bold and dim at once.
  const piece = fc.tuple(fc.constantFrom(...CODES), text).map(([code, each]) => `\x1B[22m\x1B[${code}m${each}`)
  const line = fc.array(piece, { maxLength: 12, size: 'max' }).map(pieces => pieces.join(''))
  const frames = fc.array(fc.array(line, { maxLength: SIZE.rows }), { minLength: 1, maxLength: 5 })
  await fc.assert(fc.asyncProperty(frames, async (all) => {
    const screen = new Painter(true)
    const changes = all.map(frame => screen.update(frame, SIZE)).join('')
    expect(await looksAfter(changes, SIZE)).toEqual(await looksAfter(all.at(-1).join('\x1B[m\r\n'), SIZE))
  }), { seed: 7, numRuns: 300 })
})

test.each([
  ['one cell', '⬛⬛🟧⬛', '⬛🟧🟧⬛', '\x1B[1;3H🟧'],
  ['a short gap', 'a bc d', 'x bc y', '\x1B[1;1Hx bc y'],
  ['a long gap', 'a......d', 'x......y', '\x1B[1;1Hx\x1B[6Cy'],
  ['the pen in hand', '\x1B[38;5;9ma', '\x1B[38;5;9mb', '\x1B[1;1Hb'],
  ['a space, in any ink', '\x1B[38;5;9ma', ' ', '\x1B[1;1H '],
  ['a background alone', '\x1B[38;2;1;2;3;48;5;4m▀', '\x1B[38;2;1;2;3;48;5;6m▀', '\x1B[1;1H\x1B[48;5;6m▀'],
  ['no background', '\x1B[38;2;1;2;3;44m▀', '\x1B[38;2;1;2;3m▀', '\x1B[1;1H\x1B[49m▀'],
  ['a reset, where it is shorter', '\x1B[1;31;44ma', '\x1B[32ma', '\x1B[1;1H\x1B[;32ma'],
  ['the same picture in other codes', '\x1B[31mab', '\x1B[31ma\x1B[0;31mb', ''],
])('only what changed is written: %s', (_, from, to, bytes) => {
  expect(change(from, to)).toBe(bytes)
})

test('a frame larger than the terminal is cut, never wrapped or scrolled', () => {
  const output = new Painter(false).update(['abc🟧', 'd', 'e'], { columns: 4, rows: 2 })
  expect(output).toBe('\x1B[H\x1B[J\x1B[1;1Habc\x1B[2;1Hd')
})

test('without colour, no style is sent', () => {
  expect(new Painter(false).print(['\x1B[1;38;5;9ma\x1B[mb'])).toBe('ab\n')
})

test('a wide character that is half covered leaves a space', () => {
  expect(new Painter(false).print([paste(cellsOf('🟧🟧🟧|'), 1, cellsOf('abcd'))])).toBe(' abcd |\n')
})

const WIDE = ['👨‍👩‍👧', '❤️', '🇯🇵', '👍🏽', '🫠', '蛇', '한'.normalize('NFD')]

test.each(WIDE)('%s is one character, two wide', (grapheme) => {
  expect(widthOf(`a${grapheme}`)).toBe(3)
  expect(clip(grapheme.repeat(4), 6)).toBe(`${grapheme}...`)
  expect(change(`${grapheme}a`, `${grapheme}b`)).toMatch(/\x1B\[1;3Hb$/)
})

test('what follows a character stays in its column, however wide the terminal draws it', async () => {
  const buffer = await bufferAfter(new Painter(true).update(['❤️ |', '👨‍👩‍👧      |'], SIZE), SIZE)
  expect([buffer.getLine(0).getCell(3).getChars(), buffer.getLine(1).getCell(8).getChars()]).toEqual(['|', '|'])
})
