import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseMaze } from '../../src/index.ts'
import { homeWith, recordOf, storeIn, writeScratch } from '../support/games.ts'
import { KEYS, play, ROOT, runPiped, scratchFolder, storedGames } from '../support/terminal.ts'

const CAVE = ['########', '#......#', '.....<..', '#......#', '#......#', '########'].join('\n')
const LEVEL = ['name = \x1B[2JZig', 'author = Ann', 'start', ...['##########', '#        #', '#   @    #', '#        #',
  '#        #', '#        #', '#        #', '##########'], 'end'].join('\r\n')

async function openMazes(home, options = {}) {
  const terminal = play(['--ascii'], { home, ...options })
  await terminal.waitFor('quit')
  terminal.type('lllo')
  await terminal.waitFor('Add mazes in')
  return terminal
}

test('a maze that was played from a file is on Home and has a name, though the file has gone', async () => {
  const file = writeScratch('Zig.nsnake', LEVEL)
  const first = play(['--maze', file])
  await first.waitFor(/\?\[2JZig by Ann[^]*Enter start/)
  first.type('q')
  await first.ended()
  rmSync(file)
  const { home } = first
  await play(['--maze', 'zig'], { home }).waitFor('Zig by Ann')
  const terminal = await openMazes(home)
  terminal.type('h')
  await terminal.waitFor(/< Zig.nsnake >[^]*Zig by Ann/)
})

test.each([[80, 24], [40, 12]])('in %ix%i, a bad file is named, and hides none', async (columns, rows) => {
  const home = scratchFolder()
  mkdirSync(join(home, 'mazes'))
  for (const [name, text] of [['a.txt', `${CAVE}\n\t#`], ['cave.txt', CAVE], ['.DS_Store', '\0']])
    writeFileSync(join(home, 'mazes', name), text)
  const terminal = await openMazes(home, { columns, rows })
  terminal.type('h')
  const text = await terminal.waitFor(/< cave.txt >[^]*quit/)
  expect(text).toContain('a.txt:7:1: a tab')
  expect(text.replace(/[\s|]/g, '')).toContain(join(home, 'mazes'))
  expect(text).not.toContain('DS_Store')
  expect(runPiped(['sim', '--maze', 'a'], { home }).stderr).toContain('a.txt:7:1')
})

test('a maze that only an old record holds is on the shelf too, and namesakes are both kept', async () => {
  const maze = parseMaze(CAVE, 'old.txt')
  const { home } = await homeWith(recordOf({ mode: 'maze', maze }, () => true, { crash: true }))
  for (const text of [CAVE, CAVE.replace('#.', '##')]) {
    const terminal = play(['--maze', writeScratch('cave.txt', text)], { home })
    await terminal.waitFor('Enter start')
  }
  const { files } = await storeIn(home).mazes()
  expect(files.map(({ name }) => name)).toEqual(['cave.txt (2)', 'cave.txt', 'old.txt'])
  expect(parseMaze(files[2].text, 'old.txt')).toEqual(maze)
})

test('with --wrap a gap in the border is a tunnel, and the game has a best of its own', async () => {
  const home = scratchFolder()
  // The last sight is of the head, come round to the far side.
  for (const [flags, sight] of [[[], 'hit the wall'], [['--wrap'], '<<:']]) {
    const terminal = play(['--maze', writeScratch('cave.txt', CAVE), '--ascii', '--seed', 's', ...flags], { home })
    await terminal.waitFor('Enter start')
    expect(terminal.text()).not.toContain('Best')
    terminal.type(KEYS.enter)
    await terminal.waitFor(sight)
    terminal.type('q')
    await terminal.ended()
  }
  expect(storedGames(home).map(({ cause }) => cause)).toEqual([null, 'wall'])
})

test('the sample in the docs has no dead end', () => {
  const [, text] = readFileSync(join(ROOT, 'docs/modes.md'), 'utf8').match(/```\n(name = [^]*?)```/)
  const { cols, rows, walls, wrap } = parseMaze(text, 'sample')
  const isWall = (x, y) => walls.some(wall => wall[0] === (x + cols) % cols && wall[1] === (y + rows) % rows)
  const cells = Array.from({ length: cols * rows }, (_, index) => [index % cols, Math.floor(index / cols)])
  const waysFrom = (x, y) => [[1, 0], [-1, 0], [0, 1], [0, -1]].filter(([dx, dy]) => !isWall(x + dx, y + dy)).length
  expect([wrap, cells.filter(([x, y]) => !isWall(x, y) && waysFrom(x, y) < 2)]).toEqual([true, []])
})
