import { createHash } from 'node:crypto'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createSetup, dailyMaze, localDay, SIZES } from '../../src/modes/index.ts'
import { drawMaze, expectToFill, hamiltonianCycle, isMadeOfBlocks, roomAhead } from './cycle.ts'

const tenYears = Array.from({ length: 3653 }, (_, index) => dailyMaze(localDay(new Date(2026, 11, 1 + index, 12))))
const daysWhere = isFaulty => tenYears.filter(isFaulty).map(maze => maze.name)

test('every day of ten years is whole blocks, with room ahead and a Hamiltonian cycle that holds the snake', () => {
  expect(daysWhere(maze => maze.cols !== SIZES.standard.cols || maze.rows !== SIZES.standard.rows)).toEqual([])
  expect(daysWhere(maze => !isMadeOfBlocks(maze))).toEqual([])
  expect(daysWhere(maze => roomAhead(maze) < 8)).toEqual([])
  expect(daysWhere(maze => hamiltonianCycle(maze) === null)).toEqual([])
})

test('a sample from every family is filled in the engine', () => {
  tenYears.filter((_, index) => index % 260 === 0).forEach(expectToFill)
})

test('every maze looks the same after a half turn', () => {
  const turned = walls => walls.map(([x, y]) => [27 - x, 17 - y]).reverse()
  expect(daysWhere(({ walls }) => String(turned(walls)) !== String(walls))).toEqual([])
})

test('few mazes come twice in ten years, and each differs from the day before in at least 32 cells', () => {
  expect(new Set(tenYears.map(maze => String(maze.walls))).size).toBeGreaterThan(0.97 * tenYears.length)
  const cells = tenYears.map(maze => [...drawMaze(maze).join('')].map(cell => cell === '#'))
  const changedOn = day => cells[day].filter((isWall, cell) => isWall !== cells[day - 1][cell]).length
  expect(daysWhere((_, day) => day > 0 && changedOn(day) < 32)).toEqual([])
})

// Everyone must get the same game on a date, whichever version they run. These two are never to be updated.
test('the maze of 2027-01-02 is as it always was', () => {
  expect(drawMaze(dailyMaze('2027-01-02'))).toEqual([
    '######................######',
    '######................######',
    '........####....####........',
    '........####....####........',
    '........##........##........',
    '........##........##........',
    '............................',
    '.............<..............',
    '..........##....##..........',
    '..........##....##..........',
    '............................',
    '............................',
    '........##........##........',
    '........##........##........',
    '........####....####........',
    '........####....####........',
    '######................######',
    '######................######',
  ])
})

test('the mazes of ten years are as they always were', () => {
  expect(createHash('sha256').update(tenYears.flatMap(drawMaze).join('\n')).digest('hex'))
    .toBe('f3dab0d4c3e09b4686715ae82f5c41b8ae63cdc70d0e9c0aa73dd1d18500952c')
})

test('the date alone decides the game', () => {
  const setup = createSetup({ mode: 'daily', day: '2027-01-02', seed: 'ignored' })
  const { cols, rows, walls, start } = dailyMaze('2027-01-02')
  const options = { cols, rows, walls, start, seed: 'daily-2027-01-02', startSpeed: 8 }
  expect(setup).toEqual({ mode: 'daily', maze: null, day: '2027-01-02', options })
})

test.each([
  ['America/New_York', '2027-01-01T23:30:00-05:00'],
  ['Asia/Tokyo', '2027-01-01T00:30:00+09:00'],
])('the day is that of the player\'s calendar, in %s', (zone, time) => {
  vi.stubEnv('TZ', zone)
  onTestFinished(vi.unstubAllEnvs)
  expect(localDay(new Date(time))).toBe('2027-01-01')
})

test('a clock that is set before 1970 still gets a maze', () => {
  expect(hamiltonianCycle(dailyMaze('1969-12-30'))).not.toBeNull()
})

test.each([undefined, '', '2027-02-30', '2027-13-01', '2027-1-2', '2027-01-02T00:00'])('%j is no day', (day) => {
  expect(() => createSetup({ mode: 'daily', day, seed: 'x' })).toThrow('day must be a date')
})
