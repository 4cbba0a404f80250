import { expect, test } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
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
  expect(start({ mode: 'maze', maze, cols: 40, rows: 28 }))
    .toMatchObject({ cols: 7, rows: 6, walls: [[0, 0]], start: maze.start })
  expect(start({ mode: 'maze' }).walls).toEqual(builtInMaze(BUILT_IN_MAZES[0]).walls)
})

test('other modes ignore a maze and a day', () => {
  expect(createSetup({ seed: 's', maze: builtInMaze('spiral'), day: '2027-01-01' })).toEqual(createSetup({ seed: 's' }))
})

test('an unknown mode is named as the fault', () => {
  expect(() => start({ mode: 'turbo' })).toThrow('mode must be one of')
})

test.each(ALL_MODES)('the line that explains %s fits the smallest window', (mode) => {
  expect(MODE_TABLE[mode].description).toMatch(/^[ -~]{1,36}$/)
})
