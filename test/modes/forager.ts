const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] }

/** Breadth-first distances from one cell, over the cells that `isOpen` allows. It stops beyond `enough` cells. */
function distancesFrom(start, neighbours, isOpen, enough = Infinity) {
  const distances = new Int32Array(neighbours.length).fill(-1)
  distances[start] = 0
  const queue = [start]
  for (const cell of queue) {
    if (queue.length > enough)
      break
    for (const next of neighbours[cell]) {
      if (next !== -1 && distances[next] === -1 && isOpen[next]) {
        distances[next] = distances[cell] + 1
        queue.push(next)
      }
    }
  }
  return { distances, count: queue.length }
}

/**
 * A stand-in for a careful person. It takes the shortest way to the bonus, or else to the food,
 * but enters no pocket that is smaller than the snake if it can help it.
 */
export function createForager(game) {
  const { cols, rows, wrap } = game
  const cellOf = (x, y) => y * cols + x
  const neighbours = Array.from({ length: cols * rows }, (_, cell) => Object.values(STEPS).map(([right, down]) => {
    const [x, y] = [cell % cols + right, Math.floor(cell / cols) + down]
    return wrap || (x >= 0 && x < cols && y >= 0 && y < rows) ? cellOf((x + cols) % cols, (y + rows) % rows) : -1
  }))
  const floor = new Uint8Array(cols * rows).fill(1)
  for (const [x, y] of game.walls)
    floor[cellOf(x, y)] = 0

  return () => {
    const isOpen = floor.slice()
    for (const { x, y, last } of game.segments())
      isOpen[cellOf(x, y)] = Number(last && game.growing === 0 && game.length > 2)
    const bonus = game.bonusFood
    const { distances } = distancesFrom(bonus ? cellOf(bonus.x, bonus.y) : cellOf(...game.food), neighbours, isOpen)
    const moves = neighbours[cellOf(...game.head)]
      .map((cell, way) => ({
        cell,
        direction: Object.keys(STEPS)[way],
        distance: distances[cell] === -1 ? floor.length : distances[cell],
      }))
      .filter(({ cell }) => isOpen[cell])
      .sort((a, b) => a.distance - b.distance)
    const size = game.length + game.growing
    const roomAfter = ({ cell }) => distancesFrom(cell, neighbours, isOpen, size).count
    const move = moves.find(move => roomAfter(move) > size)
      ?? moves.sort((a, b) => roomAfter(b) - roomAfter(a))[0]
    return move?.direction ?? game.heading
  }
}
