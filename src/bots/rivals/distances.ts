import { type Arena, BLOCKED } from './arena.ts'

/** For each cell, 1 plus the steps to the nearest of `targets`, ignoring snakes. It is 0 if there is no path. */
export function distancesTo({ exits }: Arena, targets: readonly number[]): Int16Array {
  const distances = new Int16Array(exits.length / 4)
  const queue = [...targets]
  queue.forEach(cell => distances[cell] = 1)
  for (const cell of queue) {
    for (let way = 0; way < 4; way++) {
      const next = exits[4 * cell + way]
      if (next !== BLOCKED && distances[next] === 0) {
        distances[next] = distances[cell] + 1
        queue.push(next)
      }
    }
  }
  return distances
}
