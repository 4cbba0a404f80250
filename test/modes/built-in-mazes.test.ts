import { describe, expect, test } from 'vitest'
import { MAZE_TEXTS } from '../../src/modes/built-in-mazes.ts'
import { BUILT_IN_MAZES, builtInMaze, parseMaze, SIZES } from '../../src/modes/index.ts'
import { drawMaze, expectToFill, hamiltonianCycle, isMadeOfBlocks, roomAhead } from './cycle.ts'

test('there are at least eight, all different', () => {
  expect(BUILT_IN_MAZES.length).toBeGreaterThanOrEqual(8)
  expect(new Set(BUILT_IN_MAZES.map(name => String(builtInMaze(name).walls))).size).toBe(BUILT_IN_MAZES.length)
})

test.each(['nowhere', 'constructor', '__proto__', ''])('%j is not one', (name) => {
  expect(builtInMaze(name)).toBeNull()
})

describe.each(BUILT_IN_MAZES)('%s', (name) => {
  const maze = builtInMaze(name)

  test('is whole blocks on the standard board, with room ahead', () => {
    expect(maze).toMatchObject({ name, ...SIZES.standard })
    expect(isMadeOfBlocks(maze)).toBe(true)
    expect(roomAhead(maze)).toBeGreaterThanOrEqual(8)
  })

  test('has no floor that is cut off', () => {
    expect(drawMaze(maze)).toEqual(MAZE_TEXTS[name].trim().split(/\s+/))
  })

  test('can be filled', () => expectToFill(maze))
})

test('the proof finds no cycle where the snake shuts the only way into a room', () => {
  const rooms = head => parseMaze(`......\n${head}\n##..##\n##..##\n......\n......`, 'rooms')
  expect(hamiltonianCycle(rooms('.<....'))).toBeNull()
  expect(hamiltonianCycle(rooms('...<..'))).toHaveLength(28)
})
