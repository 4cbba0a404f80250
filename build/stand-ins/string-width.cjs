// The original runs a very long emoji pattern over every line, twice a frame. Most lines are those of the frame before.
const { widthOf } = require('../../src/terminal/text.ts')

const MAX_LINES = 512
const widths = new Map()

module.exports = (line) => {
  let width = widths.get(line)
  if (width === undefined) {
    if (widths.size === MAX_LINES)
      widths.clear()
    width = widthOf(line)
    widths.set(line, width)
  }
  return width
}
