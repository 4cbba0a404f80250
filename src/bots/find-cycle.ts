import { NO_CELL } from '../engine/grid.ts'
import type { Snake } from './snake.ts'

/** Each cell's successor on a cycle through the whole floor that holds the snake, or `null` if none was found. */
export function findCycle(snake: Snake): Int32Array | null {
  const { board } = snake
  for (let variant = 0; variant < 8; variant++) {
    const [left, top, clockwise] = [variant >> 2 & 1, variant >> 1 & 1, variant & 1]
    if (left > board.cols % 2 || top > board.rows % 2)
      continue
    const next = new Int32Array(board.size).fill(NO_CELL)
    const loops = Int32Array.from(next, (_, cell) => cell)
    const loopOf = (cell: number): number => {
      while (loops[cell] !== cell)
        cell = loops[cell] = loops[loops[cell]]
      return cell
    }
    const addLoop = (cells: number[]): void => {
      if (cells.some(cell => cell === NO_CELL || board.isWall[cell] || next[cell] !== NO_CELL))
        return
      cells.forEach((cell, index) => {
        next[cell] = cells[(index + 1) % cells.length]
        loops[cell] = cells[0]
      })
    }
    const join = (from: number, way: number): void => {
      const to = board.beside(from, way)
      if (to === NO_CELL || next[from] === NO_CELL || loopOf(from) === loopOf(to))
        return
      const back = board.beside(next[from], way)
      const isBody = (cell: number) => snake.covers(cell) && snake.opensAt(next[cell]) === snake.opensAt(cell) + 1
      if (back === NO_CELL || next[back] !== to || isBody(from) || isBody(back))
        return
      loops[loopOf(from)] = loopOf(to)
      next[back] = next[from]
      next[from] = to
    }
    for (let y = top; y + 1 < board.rows; y += 2) {
      for (let x = left; x + 1 < board.cols; x += 2) {
        const corner = y * board.cols + x
        const block = [corner, corner + 1, corner + board.cols + 1, corner + board.cols]
        addLoop(clockwise ? block : block.reverse())
      }
    }
    for (let cell = 0; cell < board.size; cell++) {
      addLoop([cell, board.beside(cell, 1)])
      addLoop([cell, board.beside(cell, 2)])
    }
    const body = Array.from({ length: snake.length }, (_, index) => snake.cellAt(index))
    for (let index = 1; index < body.length; index++)
      join(body[index], board.wayBetween(body[index], body[index - 1]))
    for (let cell = 0; cell < board.size; cell++) {
      for (let way = 0; way < 4; way++)
        join(cell, way)
    }
    const holdsSnake = body.every((cell, index) => index === 0 || next[cell] === body[index - 1])
    if (holdsSnake && next.every((_, cell) => board.isWall[cell] || loopOf(cell) === loopOf(snake.head)))
      return next
  }
  return null
}
