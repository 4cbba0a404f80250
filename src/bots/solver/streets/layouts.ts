import { NO_CELL } from '../../../engine/board.ts'
import { DIRECTIONS, wayOf } from '../../../engine/directions.ts'
import type { Graph } from '../../graph.ts'
import type { Tracker } from '../../tracker.ts'
import { Streets } from './streets.ts'

/** Yields each street layout that covers the floor, trying the snake's own direction first. Many mazes have none. */
export function* streetLayouts(snake: Tracker): Generator<Streets> {
  const { graph } = snake
  const hasWalls = graph.floorSize < graph.size
  for (const left of hasWalls || graph.cols % 2 === 1 ? [0, 1] : [0]) {
    for (const top of hasWalls || graph.rows % 2 === 1 ? [0, 1] : [0]) {
      const likelier = headsClockwise(snake, left, top)
      for (const clockwise of [likelier, !likelier]) {
        const streets = layStreets(graph, tile(graph, left, top, clockwise))
        if (streets !== null)
          yield streets
      }
    }
  }
}

function headsClockwise(snake: Tracker, left: number, top: number): boolean {
  const { graph, head } = snake
  const isLeftOfBlock = graph.xOf(head) % 2 === left
  const isTopOfBlock = graph.yOf(head) % 2 === top
  return { up: isLeftOfBlock, right: isTopOfBlock, down: !isLeftOfBlock, left: !isTopOfBlock }[DIRECTIONS[snake.way]]
}

/**
 * Covers the floor with 2×2 blocks. Leftover cells, such as the last column of an odd width, get blocks of two cells.
 * Returns each cell's successor around its block.
 */
function tile(graph: Graph, left: number, top: number, clockwise: boolean): Int32Array {
  const { cols, rows, isWall } = graph
  const next = new Int32Array(graph.size).fill(NO_CELL)
  const isVacant = (cell: number): boolean => !isWall[cell] && next[cell] === NO_CELL

  function addBlock(cells: number[]): void {
    if (!cells.every(isVacant))
      return
    for (let index = 0; index < cells.length; index++)
      next[cells[index]] = cells[(index + (clockwise ? 1 : cells.length - 1)) % cells.length]
  }

  for (let y = top; y + 1 < rows; y += 2) {
    for (let x = left; x + 1 < cols; x += 2) {
      const cell = y * cols + x
      addBlock([cell, cell + 1, cell + cols + 1, cell + cols])
    }
  }
  for (let cell = 0; cell < graph.size; cell++) {
    if (!isVacant(cell))
      continue
    if (graph.xOf(cell) % 2 === left && graph.xOf(cell) + 1 < cols)
      addBlock([cell, cell + 1])
    if (graph.yOf(cell) % 2 === top && graph.yOf(cell) + 1 < rows)
      addBlock([cell, cell + cols])
  }
  return next
}

function layStreets(graph: Graph, next: Int32Array): Streets | null {
  const lastCell = graph.size - 1
  const leftOut = next.findIndex((successor, cell) => successor === NO_CELL && !graph.isWall[cell])
  if (leftOut >= 0 && leftOut !== lastCell)
    return null
  const twin = pairTwins(graph, next)
  if (leftOut < 0)
    return new Streets(graph, next, twin, NO_CELL, NO_CELL)

  // The last cell can replace its diagonal neighbour if the cells before and after that one are adjacent to both.
  const standIn = lastCell - graph.cols - 1
  if (graph.isWall[standIn])
    return null
  weld(next, twin, next.indexOf(standIn))
  weld(next, twin, standIn)
  const canReplace = [next.indexOf(standIn), next[standIn]].every(cell => graph.wayBetween(lastCell, cell) >= 0)
  return canReplace ? new Streets(graph, next, twin, lastCell, standIn) : null
}

/** Where adjacent blocks have side-by-side steps in opposite directions, the steps' starting cells are twins. */
function pairTwins(graph: Graph, next: Int32Array): Int32Array {
  const twin = next.map((_, cell) => cell)
  // Looking only right and down finds each pair once.
  for (const way of [wayOf('right'), wayOf('down')]) {
    for (let cell = 0; cell < graph.size; cell++) {
      if (next[cell] === NO_CELL || twin[cell] !== cell)
        continue
      const across = graph.beside(cell, way)
      const other = graph.beside(next[cell], way)
      const runsPast = across !== NO_CELL && other !== NO_CELL && next[other] === across
      if (runsPast && twin[other] === other && other !== cell && next[next[cell]] !== other && across !== next[cell]) {
        twin[cell] = other
        twin[other] = cell
      }
    }
  }
  return twin
}

/** Merges the two blocks that meet at a pair of twins. */
function weld(next: Int32Array, twin: Int32Array, cell: number): void {
  const other = twin[cell]
  ;[next[cell], next[other]] = [next[other], next[cell]]
  twin[cell] = cell
  twin[other] = other
}
