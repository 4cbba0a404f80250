import { disc, FULL_TURN, line, oval, type Pen, write } from './geometry.ts'
import { APPLE, GEM, GOLD, INK } from './palette.ts'

export const DIGIT_SIZE = 0.72

// Each kind of food is drawn at the origin, and can be recognised by its shape as well as its colour.

function drawApple(pen: Pen): void {
  oval(pen, 0, 0.4, 0.3, 0.09, '#0003')
  line(pen, 0.07, '#9a6436', () => {
    pen.moveTo(0, -0.2)
    pen.quadraticCurveTo(0, -0.38, -0.07, -0.45)
  })
  for (const side of [-1, 1])
    oval(pen, side * 0.12, 0.08, 0.29, 0.36, APPLE, side * 0.25)
  oval(pen, 0.17, -0.37, 0.16, 0.08, '#4cc35a', -0.5)
  oval(pen, -0.2, -0.04, 0.06, 0.11, '#fff9', 0.5)
}

function drawDigit(pen: Pen, digit: number): void {
  disc(pen, 0, 0.04, 0.46, '#d18a00')
  disc(pen, 0, -0.03, 0.46, GOLD)
  write(pen, String(digit), { x: 0, y: -0.03 }, DIGIT_SIZE, INK)
}

/** An apple, or in a game of digits the digit. */
export function drawFood(pen: Pen, digit: number | null): void {
  if (digit === null)
    drawApple(pen)
  else
    drawDigit(pen, digit)
}

function facet(pen: Pen, colour: string, corners: [x: number, y: number][]): void {
  pen.fillStyle = colour
  pen.beginPath()
  for (const [x, y] of corners)
    pen.lineTo(x, y)
  pen.fill()
}

/** A gem, in a ring that shows how much of its time is left, from 0 to 1. */
export function drawBonus(pen: Pen, timeLeft: number): void {
  facet(pen, GEM, [[-0.22, -0.28], [0.22, -0.28], [0.38, -0.06], [0, 0.38], [-0.38, -0.06]])
  facet(pen, '#fff6', [[-0.22, -0.28], [0.22, -0.28], [0.38, -0.06], [-0.38, -0.06]])
  facet(pen, '#fff4', [[0, -0.28], [0.15, -0.06], [0, 0.38], [-0.15, -0.06]])
  line(pen, 0.08, GEM, () => pen.arc(0, 0, 0.54, -FULL_TURN / 4, FULL_TURN * (timeLeft - 1 / 4)))
}

export function drawGhostFood(pen: Pen, colour: string): void {
  line(pen, 0.12, colour, () => pen.arc(0, 0, 0.28, 0, FULL_TURN))
}
