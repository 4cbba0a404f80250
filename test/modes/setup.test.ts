import { expect, test } from 'vitest'
import { createGameSetup, createMatchSetup, SnakeGame } from '../../src/index.ts'
import { ALL_MODES, BUILT_IN_MAZES, builtInMaze, createSetup, MODE_TABLE, parseMaze } from '../../src/modes/index.ts'

const start = choice => new SnakeGame(createSetup({ seed: 's', ...choice }).options)

test('the default is the engine\'s plain game, on the standard board at normal speed', () => {
  expect(createSetup({ seed: '007' }))
    .toEqual({ mode: 'classic', maze: null, day: null, options: { cols: 28, rows: 18, seed: '007', startSpeed: 8 } })
})

test.each([
  [28, 18, [14, 9]], [18, 8, [9, 4]], [6, 6, [3, 3]], [7, 7, [3, 3]],
])('digits on %ix%i starts two long near the centre, heading up', (cols, rows, head) => {
  expect(start({ mode: 'digits', cols, rows }))
    .toMatchObject({ digits: true, wrap: false, length: 2, heading: 'up', head })
})

test('arcade has open edges and bonuses', () => {
  expect(start({ mode: 'arcade', speed: 12 })).toMatchObject({ wrap: true, bonus: true, digits: false, speed: 12 })
})

test('a maze brings its own size, and is the first built-in one unless given', () => {
  const maze = parseMaze(`#......\n${'.......\n'.repeat(5)}`, 'mine')
  expect(start({ mode: 'maze', maze }))
    .toMatchObject({ cols: 7, rows: 6, walls: [[0, 0]], start: maze.start })
  expect(start({ mode: 'maze' }).walls).toEqual(builtInMaze(BUILT_IN_MAZES[0]).walls)
})

const rooms = builtInMaze('rooms')

test.each([
  [createSetup, { colls: 20 }, 'colls is unknown'],
  [createSetup, { players: 2 }, 'players is unknown'],
  [createSetup, { maze: rooms }, 'maze must be left out, because this classic game cannot use it'],
  [createSetup, { day: '2027-01-01' }, 'day must be left out'],
  [createSetup, { mode: 'arcade', wrap: false }, 'wrap must be left out'],
  [createSetup, { mode: 'daily', day: '2027-01-01', speed: 12 }, 'speed must be left out'],
  [createSetup, { mode: 'maze', maze: 'rooms' }, 'maze must be a maze'],
  [createSetup, { mode: 'maze', maze: builtInMaze('romos') }, 'maze must be a maze'],
  [createSetup, { mode: 'versus' }, 'mode must be one of'],
  [createMatchSetup, { hunger: true }, 'hunger is unknown'],
  [createMatchSetup, { mode: 'battlesnake', cols: 19, rows: 11 }, 'cols and rows must be the same odd number'],
  [createMatchSetup, { mode: 'battlesnake', cols: 5 }, 'from 7 to 25'],
  [createMatchSetup, { mode: 'battlesnake', rows: 27 }, 'from 7 to 25'],
  [createMatchSetup, { mode: 'battlesnake', maze: rooms }, 'maze must be left out'],
  [createMatchSetup, { maze: rooms, rows: 30 }, 'rows must be left out'],
  [createMatchSetup, { players: 9 }, 'players must be a whole number from 2 to 8'],
  [createGameSetup, { mode: 'versus', players: 3 }, 'players is unknown'],
  [createGameSetup, { seats: ['1', '2'] }, 'seats must be left out'],
  [createGameSetup, { stage: 3 }, 'stage must be left out'],
  [createGameSetup, { mode: 'campaign', stage: 21 }, 'stage must be a whole number from 1 to 20'],
  [createGameSetup, { mode: 'campaign', cols: 40 }, 'cols must be left out'],
])('%o refuses choice %$, which it would have to ignore', (create, choice, message) => {
  expect(() => create({ seed: 's', ...choice })).toThrow(message)
})

test('a value that the mode has anyway is accepted, and so is undefined', () => {
  const plain = { mode: 'battlesnake', seed: 's' }
  expect(createMatchSetup({ ...plain, cols: 11, rows: 11, wrap: false, maze: undefined }))
    .toEqual(createMatchSetup(plain))
})

test('an unknown mode is named as the fault', () => {
  expect(() => start({ mode: 'turbo' })).toThrow('mode must be one of')
})

test.each(ALL_MODES)('the line that explains %s fits the smallest window', (mode) => {
  expect(MODE_TABLE[mode].description).toMatch(/^[ -~]{1,36}$/)
})
