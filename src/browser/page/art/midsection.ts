import { MAX_SIDE } from '../../../engine/options.ts'
import { line, type Pen } from './geometry.ts'
import { colourOf, layersFor, type Skin } from './skin.ts'
import type { Joint } from './spine.ts'

/** Each change of hue moves back a cell with every tick, and that cell is drawn again. */
const HUE_STEPS = 48

interface Piece {
  joint: Joint
  hueStep: number
}

function looksSame(a: Piece, b: Piece | undefined): boolean {
  if (!b || a.hueStep !== b.hueStep)
    return false
  const isSame = (side: 'front' | 'back') => a.joint[side].x === b.joint[side].x && a.joint[side].y === b.joint[side].y
  return isSame('front') && isSame('back')
}

function scaleOf(pen: Pen): string {
  return `${pen.canvas.width}x${pen.canvas.height} at ${pen.getTransform().a}`
}

/** A piece stays inside its cell, so that it can be wiped without touching its neighbours. */
function drawPiece(pen: Pen, { joint: { x, y, front, back, isBend }, hueStep }: Piece, skin: Skin): void {
  for (const { width, drop, shade } of layersFor(pen)) {
    const [from, to] = [front, back].map(side => ({ x: x + side.x / 2, y: y + (side.y === 0 ? drop : side.y / 2) }))
    line(pen, width, colourOf(skin, hueStep / HUE_STEPS, shade), () => {
      pen.moveTo(from.x, from.y)
      if (isBend)
        pen.quadraticCurveTo(x, y + drop, to.x, to.y)
      else
        pen.lineTo(to.x, to.y)
    })
  }
}

/**
 * The middle of a long snake, which looks the same as it slides. It has a canvas of its own, where a tick
 * draws only the cells that it changed, so a frame takes much the same time at any length.
 */
export class Midsection {
  private readonly pen = document.createElement('canvas').getContext('2d')!
  /** What the canvas holds, by cell. */
  private pieces = new Map<number, Piece>()
  private shown: { joints: readonly Joint[], last: number, skin: Skin } | null = null

  /** Puts the joints from `first` to `last` on the board. */
  draw(board: Pen, joints: readonly Joint[], [first, last]: [number, number], skin: Skin): void {
    if (last < first)
      return
    if (this.shown?.skin !== skin || scaleOf(this.pen) !== scaleOf(board))
      this.reset(board)
    if (this.shown?.joints !== joints || this.shown.last !== last)
      this.update(joints, first, last, skin)
    this.shown = { joints, last, skin }

    board.save()
    board.resetTransform()
    board.drawImage(this.pen.canvas, 0, 0)
    board.restore()
  }

  private reset(board: Pen): void {
    this.pen.canvas.width = board.canvas.width
    this.pen.canvas.height = board.canvas.height
    this.pen.setTransform(board.getTransform())
    this.pieces.clear()
    this.shown = null
  }

  private update(joints: readonly Joint[], first: number, last: number, skin: Skin): void {
    const { pen, pieces: stale } = this
    const wipe = ({ joint }: Piece) => pen.clearRect(joint.x - 0.5, joint.y - 0.5, 1, 1)
    this.pieces = new Map()
    for (let index = first; index <= last; index++) {
      const piece = { joint: joints[index], hueStep: Math.round(HUE_STEPS * index / joints.length) }
      const cell = piece.joint.y * MAX_SIDE + piece.joint.x
      if (!looksSame(piece, stale.get(cell))) {
        wipe(piece)
        drawPiece(pen, piece, skin)
      }
      stale.delete(cell)
      this.pieces.set(cell, piece)
    }
    stale.forEach(wipe)
  }
}
