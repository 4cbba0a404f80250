import { expect } from 'vitest'
import { SnakeGame } from '../../src/index.ts'
import { createSetup } from '../../src/modes/index.ts'

const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }

// Clockwise round a 2x2 block, by corner: top left, top right, bottom left, bottom right.
const ROUND = ['right', 'down', 'up', 'left']
const OUT = ['up', 'right', 'left', 'down']

/**
 * The way on from each cell, along the outline of a spanning tree of the maze's blocks.
 * The tree is grown to suit the starting snake: it crosses where the snake does, and nowhere that the snake closes.
 */
function outlineOfTree({ cols, rows, walls, start }) {
  const walled = new Set(walls.map(([x, y]) => y * cols + x))
  const isOpen = (x, y) => x >= 0 && x < cols && y >= 0 && y < rows && !walled.has(y * cols + x)
  const corner = (x, y) => (y % 2) * 2 + x % 2
  const blockOf = (x, y) => (y >> 1) * cols + (x >> 1)
  const beyond = (x, y) => STEPS[OUT[corner(x, y)]].map((step, axis) => [x, y][axis] + step)
  const border = (x, y) => [blockOf(x, y), blockOf(...beyond(x, y))].sort().join()

  const parents = new Map()
  const rootOf = block => parents.has(block) ? rootOf(parents.get(block)) : block
  const crossed = new Set()
  const closed = new Set()
  function cross(x, y) {
    if (!isOpen(x, y) || !isOpen(...beyond(x, y)) || closed.has(border(x, y)))
      return
    const [here, there] = [rootOf(blockOf(x, y)), rootOf(blockOf(...beyond(x, y)))]
    if (here !== there) {
      parents.set(here, there)
      crossed.add(border(x, y))
    }
  }

  for (const behind of [1, 2]) {
    const [x, y] = [start.x - behind * STEPS[start.heading][0], start.y - behind * STEPS[start.heading][1]]
    if (OUT[corner(x, y)] === start.heading)
      cross(x, y)
    else
      closed.add(border(x, y))
  }
  for (let y = 0; y < rows; y += 2) {
    for (let x = 0; x < cols; x += 2) {
      cross(x + 1, y)
      cross(x + 1, y + 1)
    }
  }
  return (x, y) => (crossed.has(border(x, y)) ? OUT : ROUND)[corner(x, y)]
}

/** Walks the outline, and returns its directions from the head on if it is a Hamiltonian cycle that holds the snake. */
export function hamiltonianCycle(maze) {
  const { cols, rows, walls, start } = maze
  const wayOn = outlineOfTree(maze)
  const taken = new Set(walls.map(([x, y]) => y * cols + x))
  const directions = []
  let { x, y } = start
  while (x >= 0 && x < cols && y >= 0 && y < rows && !taken.has(y * cols + x)) {
    taken.add(y * cols + x)
    const direction = wayOn(x, y)
    directions.push(direction)
    x += STEPS[direction][0]
    y += STEPS[direction][1]
  }
  const holdsSnake = x === start.x && y === start.y
    && directions.slice(-2).every(direction => direction === start.heading)
  return holdsSnake && taken.size === cols * rows ? directions : null
}

export function isMadeOfBlocks({ cols, walls }) {
  const walled = new Set(walls.map(([x, y]) => y * cols + x))
  return walls.every(([x, y]) => walled.has(y * cols + (x ^ 1)) && walled.has((y ^ 1) * cols + x))
}

export function roomAhead({ cols, rows, walls, start }) {
  for (let room = 0; ; room++) {
    const [x, y] = STEPS[start.heading].map((step, axis) => [start.x, start.y][axis] + step * (room + 1))
    if (x < 0 || x >= cols || y < 0 || y >= rows || walls.some(wall => wall[0] === x && wall[1] === y))
      return room
  }
}

export function expectToFill(maze) {
  const cycle = hamiltonianCycle(maze)
  const game = new SnakeGame(createSetup({ mode: 'maze', maze, seed: maze.name }).options)
  while (game.result === null) {
    game.turn(cycle[game.ticks % cycle.length])
    game.tick()
  }
  expect(game.result).toMatchObject({ cause: 'full', length: maze.cols * maze.rows - maze.walls.length })
}

/** A maze in the text format, a line for each row. */
export function drawMaze({ cols, rows, walls, start }) {
  const lines = Array.from({ length: rows }, () => Array(cols).fill('.'))
  for (const [x, y] of walls)
    lines[y][x] = '#'
  lines[start.y][start.x] = { up: '^', right: '>', down: 'v', left: '<' }[start.heading]
  return lines.map(line => line.join(''))
}
