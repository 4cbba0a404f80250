// Generates several kinds of maze for tuning and measuring the autopilot, as text for `parseMaze`.

/** Each kind builds walls on an empty floor. `pick(least, most)` gives a whole number. */
const KINDS = {
  pillars({ cols, rows, build }, pick) {
    for (let count = cols * rows / pick(12, 40); count > 0; count--)
      build(pick(0, cols - 1), pick(0, rows - 1))
  },
  boxes({ cols, rows, build }, pick) {
    for (let count = cols * rows / 70; count > 0; count--)
      build(pick(0, cols - 1), pick(0, rows - 1), pick(1, 7), pick(1, 5))
  },
  slopes({ cols, rows, build }, pick) {
    for (let count = cols * rows / 150; count > 0; count--) {
      const [x, y, run, rise] = [pick(0, cols - 1), pick(0, rows - 1), pick(1, 3), pick(0, 1) * 2 - 1]
      for (let step = pick(3, 9); step >= 0; step--)
        build(x + step * run, y + step * rise, run)
    }
  },
  rooms({ cols, rows, build, clear }, pick) {
    const [width, height] = [pick(6, 13), pick(5, 9)]
    for (let x = width; x < cols - 2; x += width)
      build(x, 0, 1, rows)
    for (let y = height; y < rows - 2; y += height)
      build(0, y, cols, 1)
    for (let x = 0; x < cols; x += width) {
      for (let y = 0; y < rows; y += height) {
        clear(x, y + pick(1, height - 3), 1, pick(1, 3))
        clear(x + pick(1, width - 3), y, pick(1, 3), 1)
      }
    }
  },
  halls: (floor, pick) => digCorridors(floor, pick, pick(3, 5), 10),
  corridors: (floor, pick) => digCorridors(floor, pick, 2, 20),
  alleys: (floor, pick) => digCorridors(floor, pick, 1, 50),
}

export const MAZE_KINDS = Object.keys(KINDS)

/** Digs a random tree of corridors, and also opens `loopPercent` per cent of the remaining walls. */
function digCorridors({ cols, rows, build, clear }, pick, width, loopPercent) {
  const pitch = width + pick(1, width === 1 ? 2 : 1)
  const seen = new Set()
  function dig(x, y) {
    seen.add(y * cols + x)
    for (const steps = [[pitch, 0], [-pitch, 0], [0, pitch], [0, -pitch]]; steps.length > 0;) {
      const [[dx, dy]] = steps.splice(pick(0, steps.length - 1), 1)
      if (x + dx < 0 || x + dx + width > cols || y + dy < 0 || y + dy + width > rows)
        continue
      const isNew = !seen.has((y + dy) * cols + x + dx)
      if (isNew || pick(1, 100) <= loopPercent)
        clear(Math.min(x, x + dx), Math.min(y, y + dy), width + Math.abs(dx), width + Math.abs(dy))
      if (isNew)
        dig(x + dx, y + dy)
    }
  }
  build(0, 0, cols, rows)
  dig(0, 0)
}

/** The floor's largest biconnected component, which no single cell can split. Food elsewhere would soon be fatal. */
function withoutDeadEnds(floor, neighboursOf) {
  const order = new Map()
  const stack = []
  let largest = []
  function visit(cell) {
    let lowest = order.size
    order.set(cell, lowest)
    stack.push(cell)
    for (const other of neighboursOf(cell).filter(other => floor.has(other))) {
      const start = stack.length
      const reached = order.get(other) ?? visit(other)
      const part = stack.length > start && reached >= order.get(cell) ? [cell, ...stack.splice(start)] : []
      largest = part.length > largest.length ? part : largest
      lowest = Math.min(lowest, reached)
    }
    return lowest
  }
  floor.forEach(cell => order.has(cell) || visit(cell))
  return new Set(largest)
}

/** The same kind and number always give the same maze. Every third maze has open edges. None has a dead end. */
export function randomMaze(kind, number, cols, rows) {
  let state = Math.imul(number, 0x9E3779B1)
  const pick = (least, most) => {
    state = Math.imul(state, 1664525) + 1013904223 >>> 0
    return least + Math.floor(state / 2 ** 32 * (most - least + 1))
  }
  const cellsIn = (left, top, width = 1, height = 1) => Array
    .from({ length: width * height }, (_, index) => [left + index % width, top + Math.floor(index / width)])
    .filter(([x, y]) => x >= 0 && x < cols && y >= 0 && y < rows)
    .map(([x, y]) => y * cols + x)
  const floor = new Set(cellsIn(0, 0, cols, rows))
  const build = (...box) => cellsIn(...box).forEach(cell => floor.delete(cell))
  const clear = (...box) => cellsIn(...box).forEach(cell => floor.add(cell))
  KINDS[kind]({ cols, rows, build, clear }, pick)

  const wrap = number % 3 === 0
  const kept = withoutDeadEnds(floor, cell => [[1, 0], [-1, 0], [0, 1], [0, -1]].flatMap(([dx, dy]) => {
    const [x, y] = [cell % cols + dx, Math.floor(cell / cols) + dy]
    return wrap ? cellsIn((x + cols) % cols, (y + rows) % rows) : cellsIn(x, y)
  }))
  const line = y => cellsIn(0, y, cols).map(cell => kept.has(cell) ? '.' : '#').join('')
  return { text: Array.from({ length: rows }, (_, y) => line(y)).join('\n'), wrap }
}
