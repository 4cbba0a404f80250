// The building blocks as Temir alone would draw them: plain TTexts, which it measures and copies into each frame.
import { TBox, TText } from '@temir/core'
import { defineComponent, h, shallowRef, type VNode } from 'vue'
import { type Line, toText } from '../src/terminal/cells.ts'

export { Box, Text } from '../src/terminal/blocks.ts'

const textOf = (line: Line) => typeof line === 'string' ? line : toText(line)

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
