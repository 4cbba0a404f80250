// The building blocks as Temir alone would draw them: plain TTexts, which it measures and copies into each frame.
import { TBox, TText } from '@temir/core'
import { defineComponent, h, shallowRef, type VNode } from 'vue'
import { type Line, type Row, toText } from '../src/terminal/cells.ts'

export { Box, Text } from '../src/terminal/blocks.ts'

/** Temir needs text. Each row is converted once, so that the baseline does not pay for our way of drawing. */
const texts = new WeakMap<Row, string>()

function textOf(line: Line): string {
  return typeof line === 'string' ? line : texts.get(line) ?? texts.set(line, toText(line)).get(line)!
}

export const Lines = defineComponent((props: { lines: Line[] }) => {
  return () => h(TBox, () => h(TText, () => props.lines.map(textOf).join('\n')))
}, { props: { lines: Array, width: Number } })

export function useTerminal() {
  const size = shallowRef({ columns: process.stdout.columns, rows: process.stdout.rows - 1 })
  return { size, colourDepth: 8, isLeaving: shallowRef(false), leave() {} }
}

// In place of src/terminal/temir.ts.
export const sizedText = (line: string): VNode => h(TText, () => line || ' ')
export function useLayer(): void {}
export function restoreOrder(): void {}
export { TBox }
