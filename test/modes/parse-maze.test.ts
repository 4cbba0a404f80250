import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
import { createSetup, MAX_MAZE_BYTES, MazeError, parseMaze } from '../../src/modes/index.ts'
import { drawMaze, roomAhead } from './cycle.ts'

const CLEAN = [
  '###..###',
  '#.......',
  '#.......',
  '#..v.#..',
  '#....#..',
  '###..###',
]
const read = lines => parseMaze(lines.join('\n'), 'my.txt')
const withLine = (index, line) => CLEAN.with(index, line).join('\n')
const open = (cols, rows) => `${'.'.repeat(cols)}\n`.repeat(rows)

test('reads walls, floor and the head', () => {
  expect(read(CLEAN)).toMatchObject({ name: 'my.txt', cols: 8, rows: 6, start: { x: 3, y: 3, heading: 'down' } })
  expect(drawMaze(read(CLEAN))).toEqual(CLEAN)
})

test.each([['^', 'up'], ['>', 'right'], ['v', 'down'], ['<', 'left']])('%s heads %s', (mark, heading) => {
  expect(parseMaze(withLine(2, `#..${mark}....`).replace('v.#', '..#'), 'm').start).toEqual({ x: 3, y: 2, heading })
})

test.each([
  ['a final newline', `${CLEAN.join('\n')}\n`],
  ['CRLF', `${CLEAN.join('\r\n')}\r\n`],
  ['a byte-order mark', `\uFEFF${CLEAN.join('\n')}`],
  ['blank lines before and after', `\n  \n${CLEAN.join('\n')}\n\n \n`],
  ['a capital V', CLEAN.join('\n').replace('v', 'V')],
  ['spaces for floor', CLEAN.join('\n').replaceAll('.', ' ')],
  ['trailing spaces trimmed', CLEAN.map(line => line.replaceAll('.', ' ').trimEnd()).join('\n')],
  ['trailing spaces added', CLEAN.map(line => `${line}    `).join('\n')],
  ['an indent', CLEAN.map(line => `   ${line}`).join('\n')],
])('%s changes nothing', (_, text) => {
  expect(parseMaze(text, 'my.txt')).toEqual(read(CLEAN))
})

test('a blank line inside is a row of floor', () => {
  expect(drawMaze(parseMaze(withLine(1, ''), 'm'))).toEqual(CLEAN.with(1, '........'))
})

test('floor that the head cannot reach is wall, even if there is more of it', () => {
  expect(drawMaze(read(['..>.#.....', '....#.....', '####......', '..........', '..........', '..........'])))
    .toEqual(['..>.######', '....######', '##########', '##########', '##########', '##########'])
})

test('without a head, open floor starts as a classic game does', () => {
  expect(parseMaze(open(28, 18), 'm').start).toEqual({ x: 10, y: 11, heading: 'left' })
})

test('without a head, the start is in the largest region, with the most room ahead', () => {
  expect(drawMaze(read(['.......', '#######', '...####', '...####', '...####', '...####', '...####'])))
    .toEqual(['#######', '#######', '...####', '...####', '..^####', '...####', '...####'])
})

test('any text gives a game or a MazeError, and a start that is picked has floor ahead', () => {
  const line = fc.string({ unit: fc.constantFrom(...'###... '), minLength: 5, maxLength: 12 })
  let played = 0
  const drawing = fc.array(line, { minLength: 5, maxLength: 12 })
  fc.assert(fc.property(drawing, fc.constantFrom('', '', ...'<>^v'), fc.nat(60), (lines, head, at) => {
    const text = lines.join('\n')
    let maze
    try {
      maze = parseMaze(text.slice(0, at) + head + text.slice(at), 'm')
    }
    catch (error) {
      expect(error).toBeInstanceOf(MazeError)
      return
    }
    played++
    expect(new SnakeGame(createSetup({ mode: 'maze', maze, seed: 's' }).options).food).not.toBeNull()
    expect(parseMaze(drawMaze(maze).join('\n'), 'm')).toEqual(maze)
    expect(head !== '' || roomAhead(maze) > 0).toBe(true)
  }), { seed: 1, numRuns: 1000 })
  expect(played).toBeGreaterThan(300)
})

test('the largest board fits the limit, even with CRLF', () => {
  expect(parseMaze(open(1000, 1000).replaceAll('\n', '\r\n'), 'm')).toMatchObject({ cols: 1000, rows: 1000, walls: [] })
})

test.each([
  ['a tab', withLine(1, '#\t.'), /^my\.txt:2:2: a tab/],
  ['an unknown character', withLine(2, '#..X'), /^my\.txt:3:4: unknown character "X"/],
  ['an escape code', withLine(2, '#\x1B[2J'), /^my\.txt:3:2: unknown character U\+001B/],
  ['an emoji', withLine(0, '🧱'), /^my\.txt:1:1: unknown character U\+1F9F1/],
  ['a place counted from the file, not the board', `\uFEFF\n\n${withLine(0, '  #?')}`, /^my\.txt:3:4: /],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN.join('\n')}`, 'utf16le').toString(), /^my\.txt:1:1: this is not UTF-8/],
  ['two heads', withLine(4, '#.>..#..'), /^my\.txt:5:3: .*second head.*line 4, column 4/],
  ['a wall behind the head', withLine(1, '#..#....'), /^my\.txt:4:4: there is no room for the snake/],
  ['the edge behind the head', `v${open(6, 6)}`, /^my\.txt:1:1: there is no room for the snake/],
  ['a head that is shut in', `...>##\n######\n${open(6, 4)}`, /^my\.txt:1:4: there is no room for the snake to move/],
  ['no straight floor', '...###\n######\n'.repeat(3), /^my\.txt: there is no room for the snake/],
  ['too narrow', open(5, 6), /^my\.txt: the maze is too small at 5x6/],
  ['too low', open(6, 5), /^my\.txt: the maze is too small at 6x5/],
  ['nothing', ' \n\n', /^my\.txt: the maze is empty/],
  ['too wide', open(6, 2) + open(1001, 4), /^my\.txt:3:1001: the maze is 1001 cells wide/],
  ['too tall', open(6, 1001), /^my\.txt:1001:1: the maze is 1001 cells tall/],
  ['over 1 MB', open(6, 6).padEnd(MAX_MAZE_BYTES + 1), /^my\.txt: the maze is over 1 MB/],
])('refuses %s', (_, text, message) => {
  expect(() => parseMaze(text, 'my.txt')).toThrow(MazeError)
  expect(() => parseMaze(text, 'my.txt')).toThrow(message)
  expect(() => parseMaze(text, 'my.txt')).toThrow(/^[ -~]+\.$/)
})

test('escape codes in a file\'s name reach neither a message nor a setup', () => {
  expect(() => parseMaze('', '\x1B[2J\x9B')).toThrow('?[2J?: the maze is empty.')
  expect(createSetup({ mode: 'maze', maze: parseMaze(open(6, 6), 'é\x1B[2J'), seed: 's' }).maze).toBe('é?[2J')
})

test('blocks and box-drawing characters are walls', () => {
  expect(read(['┌─┐..╔═╗', '█.......', '│.......', '╎..v.┼..', '┃....╬..', '╰─╯..███'])).toEqual(read(CLEAN))
})

const TWO_ROOMS = ['..>.#...', '....#...', '....#...', '....#...', '....#...', '....#...']

test('open edges, asked for by the text or the caller, bring the floor beyond them in reach', () => {
  const asking = `Edges = Open\n\n${TWO_ROOMS.join('\n')}`
  for (const maze of [parseMaze(asking, 'm'), parseMaze(TWO_ROOMS.join('\n'), 'm', { wrap: true })]) {
    expect(drawMaze(maze)).toEqual(TWO_ROOMS)
    expect(new SnakeGame(createSetup({ mode: 'maze', maze, seed: 's' }).options).wrap).toBe(true)
  }
  expect(parseMaze(asking, 'my.txt', { wrap: false })).toEqual(read(TWO_ROOMS))
  expect(drawMaze(read(TWO_ROOMS))[1]).toBe('....####')
})

test('a head may face an open edge between two walls', () => {
  const text = `######\n<.......\n######\n${open(8, 3)}`
  expect(() => parseMaze(text, 'm')).toThrow('no room for the snake to move')
  expect(parseMaze(text, 'm', { wrap: true }).start).toEqual({ x: 0, y: 1, heading: 'left' })
})

test('a name and an author are text', () => {
  expect(read(['name = A = b ', ...CLEAN, 'author=é\x1B[2J']))
    .toEqual({ ...read(CLEAN), title: 'A = b', author: 'é?[2J' })
})

const LEVEL = [
  '; a comment',
  '# name = not this',
  'name    = Two halls',
  'author=Nobody',
  'date = today',
  'start',
  '############',
  '#      #   #',
  '#   @  #   #',
  '#      #   #',
  '# v█🧱  #   #',
  '#      #   #',
  '#      #   #',
  '############',
  'end',
]
const levelWith = (...rows) => read(LEVEL.toSpliced(8, rows.length, ...rows))

test('an nsnake level is what lies inside its outer ring', () => {
  expect(read(LEVEL)).toMatchObject({ name: 'my.txt', title: 'Two halls', author: 'Nobody', cols: 10, rows: 6 })
  expect(drawMaze(read(LEVEL))).toEqual(Array(6).fill('......####').with(1, '...>..####'))
  expect(drawMaze(parseMaze(LEVEL.join('\n'), 'm', { wrap: true }))[1]).toBe('...>..#...')
})

test('a level\'s lines are trimmed, and blank ones skipped', () => {
  expect(parseMaze(`\uFEFF${LEVEL.map(line => `\t ${line} `).join('\r\n\r\n')}`, 'my.txt')).toEqual(read(LEVEL))
})

test.each([
  ['against the border', ['#@     #   #'], { x: 2, y: 1, heading: 'right' }],
  ['behind a wall', ['# #@ # #   #', '# #  # #   #'], { x: 2, y: 0, heading: 'right' }],
  ['in a shaft, however near another room is', ['#      #@  #'], { x: 7, y: 1, heading: 'up' }],
])('with the @ %s, the snake starts at the nearest place that fits it', (_, rows, start) => {
  expect(levelWith(...rows).start).toEqual(start)
})

test.each([
  ['a level with no end', LEVEL.slice(0, -1), /^my\.txt:6:1: .*no line "end"/],
  ['a level with no grid', ['start', 'end'], /^my\.txt: the maze is too small at 0x0/],
  ['a level with two heads', LEVEL.with(9, '  #  @   #   #'), /^my\.txt:10:6: .*second head.*line 9, column 5/],
  ['an unknown setting', ['edge = open', ...CLEAN], /^my\.txt:1:1: unknown setting/],
  ['edges of no known kind', [...CLEAN, 'edges = yes'], /^my\.txt:7:1: edges must be open or solid/],
])('refuses %s', (_, lines, message) => {
  expect(() => read(lines)).toThrow(message)
})
