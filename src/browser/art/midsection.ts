import { MAX_SIDE } from '../../engine/options.ts'
import { line, type Pen } from './geometry.ts'
import { colourOf, layersFor, type Skin } from './skin.ts'
import type { Joint } from './spine.ts'

/** The number of hues along a snake. Each tick redraws one cell for each, where the hue changes. */
const HUE_STEPS = 48

/** Draws only inside the joint's cell, so that the cell can be cleared without touching its neighbours. */
function drawJoint(pen: Pen, { x, y, front, back }: Joint, skin: Skin, share: number): void {
  for (const { width, drop, shade } of layersFor(pen)) {
    const [from, to] = [front, back].map(side => ({ x: x + side.x / 2, y: y + (side.y === 0 ? drop : side.y / 2) }))
    line(pen, width, colourOf(skin, share, shade), () => {
      pen.moveTo(from.x, from.y)
      pen.quadraticCurveTo(x, y + drop, to.x, to.y)
    })
  }
}

/**
 * The middle of a long snake, which looks the same as it slides. It has a canvas of its own, where a tick
 * draws only the cells that it changed, so a frame takes much the same time at any length.
 */
export class Midsection {
  private readonly pen = document.createElement('canvas').getContext('2d')!
  /** For each cell on the canvas, a key made of everything that its picture depends on. */
  private looks = new Map<number, string>()
  private style = ''
  private shown: { joints: readonly Joint[], last: number } | null = null

  constructor() {
    // The canvas comes back empty, and with no transform.
    this.pen.canvas.addEventListener('contextrestored', () => { this.style = '' })
  }

  /** Draws the joints from `first` to `last` on the board. */
  draw(board: Pen, joints: readonly Joint[], [first, last]: [number, number], skin: Skin): void {
    if (last < first)
      return
    const { width, height } = board.canvas
    const style = `${width}x${height} at ${board.getTransform().a} in ${colourOf(skin, 0, 0)}`
    if (style !== this.style) {
      Object.assign(this.pen.canvas, { width, height })
      this.pen.setTransform(board.getTransform())
      this.looks.clear()
    }
    if (style !== this.style || this.shown?.joints !== joints || this.shown.last !== last)
      this.update(joints, first, last, skin)
    this.style = style
    this.shown = { joints, last }

    board.save()
    board.resetTransform()
    board.drawImage(this.pen.canvas, 0, 0)
    board.restore()
  }

  private update(joints: readonly Joint[], first: number, last: number, skin: Skin): void {
    const { pen, looks: stale } = this
    const wipe = (cell: number) => pen.clearRect(cell % MAX_SIDE - 0.5, Math.floor(cell / MAX_SIDE) - 0.5, 1, 1)
    this.looks = new Map()
    for (let index = first; index <= last; index++) {
      const { x, y, front, back } = joints[index]
      const hueStep = Math.round(HUE_STEPS * index / joints.length)
      const [cell, look] = [y * MAX_SIDE + x, `${hueStep} ${front.x} ${front.y} ${back.x} ${back.y}`]
      if (look !== stale.get(cell)) {
        wipe(cell)
        drawJoint(pen, joints[index], skin, hueStep / HUE_STEPS)
      }
      stale.delete(cell)
      this.looks.set(cell, look)
    }
    stale.forEach((_, cell) => wipe(cell))
  }
}
