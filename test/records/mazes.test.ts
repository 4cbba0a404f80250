import { mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Shelf } from '../../src/modes/shelf.ts'
import { keepMaze, readMazes } from '../../src/records/disk/mazes.ts'
import { checksumOf } from '../../src/records/filing/names.ts'
import { scratchFolder } from '../support/terminal.ts'

const mazeWith = width => `${'.'.repeat(width)}\n`.repeat(6)
const shelfIn = home => new Shelf(readMazes(home).files)

function widthsIn(home) {
  return Object.fromEntries(readMazes(home).files.map(({ name, text }) => [name, text.indexOf('\n')]))
}

test('a maze keeps its name when a namesake is played, and when either is edited', async () => {
  const home = scratchFolder()
  expect(await keepMaze(home, 'a/level.txt', mazeWith(7))).toBe('level.txt')
  expect(await keepMaze(home, 'b/level.txt', mazeWith(8))).toBe('level.txt (2)')
  expect(widthsIn(home)).toEqual({ 'level.txt': 7, 'level.txt (2)': 8 })
  await keepMaze(home, 'a/level.txt', mazeWith(9))
  await keepMaze(home, 'b/level.txt', mazeWith(10))
  expect(widthsIn(home)).toEqual({ 'level.txt': 9, 'level.txt (2)': 10 })
  expect(shelfIn(home).find('level')).toBe('level.txt')
})

test('namesakes that 0.2.0 kept, of which the newest has the plain name, keep their names too', async () => {
  const home = scratchFolder()
  mkdirSync(join(home, 'played-mazes'))
  for (const [folder, width] of [['a', 7], ['b', 8]]) {
    const copy = join(home, 'played-mazes', `${checksumOf(join(home, folder, 'level.txt'))}-level.txt`)
    writeFileSync(copy, mazeWith(width))
    utimesSync(copy, width, width)
  }
  await keepMaze(home, join(home, 'a', 'level.txt'), mazeWith(7))
  expect(widthsIn(home)).toEqual({ 'level.txt': 8, 'level.txt (2)': 7 })
})

test.each([['NFD', 'NFC'], ['NFC', 'NFD']])('a name stored as %s is found when it is typed as %s', (stored, typed) => {
  const name = 'Höhle.txt'.normalize(stored)
  const shelf = new Shelf([{ name, text: mazeWith(7) }])
  expect(['Höhle.txt', 'HÖHLE'].map(text => shelf.find(text.normalize(typed)))).toEqual([name, name])
})
