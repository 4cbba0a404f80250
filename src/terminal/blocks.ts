/* eslint-disable vue/one-component-per-file, vue/require-prop-types -- they are small, and typed by TypeScript */
// The components that screens are built from. They work around the Temir problems listed in docs/terminal.md.
import {
  camelize, cloneVNode, Comment, type Component, defineComponent, Fragment, getCurrentInstance, h, inject, onUpdated,
  type PropType, type Slots, type VNode,
} from 'vue'
import type { ColourDepth } from './abilities.ts'
import type { Line } from './cells.ts'
import { TERMINAL } from './context.ts'
import { type Colour, inColour, paint } from './paint.ts'
import { restoreOrder, sizedText, TBox, useLayer } from './temir.ts'
import { pad, widthOf } from './text.ts'

/** TBox ignores falsy props, and Yoga then keeps the previous value. These truthy values reset them. */
const UNSET = {
  width: 'auto', height: 'auto', minWidth: '0%', minHeight: '0%', borderStyle: {}, alignItems: 'stretch',
  justifyContent: 'flex-start',
}
/** Text that Temir measures and slices correctly: the 16 colours, ASCII, arrows, box lines and blocks. */
const SAFE_FOR_TEMIR = /^(\x1B\[\d+m|[ -~·←-↓─-▟►])*$/

/** Turns a slot's nodes into one keyed list. Temir throws on Vue's placeholders for `v-if`, `v-for` and slots. */
function flatten(nodes: VNode[] = [], path = ''): VNode[] {
  return nodes.flatMap((node, index) => {
    const key = `${path}/${String(node.key ?? `#${index}`)}`
    if (node.type === Fragment)
      return flatten(node.children as VNode[], key)
    return node.type === Comment ? [] : cloneVNode(node, { key })
  })
}

/** A flexbox with TBox's props. Unlike in TBox, children can be added, removed and reordered. */
export const Box = defineComponent((_, { attrs, slots }) => {
  const instance = getCurrentInstance()!
  let children: VNode[] = []
  onUpdated(() => restoreOrder(instance.subTree, children))
  return () => {
    children = flatten(slots.default?.())
    const given = Object.entries(attrs).filter(([, value]) => value).map(([name, value]) => [camelize(name), value])
    return h(TBox as Component, { ...UNSET, ...Object.fromEntries(given) }, () => children)
  }
}, { name: 'TWrap', inheritAttrs: false })

interface TextProps {
  /** One of the 16 colours, hex, or a function that adds colour codes to the text. */
  color?: Colour | ((text: string) => string)
  bold?: boolean
  dim?: boolean
  /** Pads the line with spaces to this many columns. */
  width?: number
  align?: 'left' | 'right'
  /** Put between the children. */
  separator?: string
}

/** A nested Text is never mounted, so Vue does not convert a bare attribute such as `bold` from `''` to `true`. */
function isOn(flag: unknown): boolean {
  return flag === '' || Boolean(flag)
}

function lineOf(style: TextProps, slots: Slots | null, depth: ColourDepth): string {
  const { color, bold, dim, width = 0, align, separator = '' } = style
  const parts: unknown[] = flatten(slots?.default?.()).map(({ type, props, children }) => {
    if (type !== Text && typeof type !== 'symbol')
      throw new Error('A Text holds only words and other Texts. Put anything else in a Box.')
    return type === Text ? lineOf({ ...props } as TextProps, children as Slots, depth) : children
  })
  // Many terminals brighten bold colours, and bright green or yellow is unreadable on a light background.
  const isBold = isOn(bold) && color !== 'green' && color !== 'yellow'
  const weighted = isBold ? paint.bold : isOn(dim) ? paint.dim : paint
  const text = parts.filter(Boolean).join(separator)
  const coloured = typeof color === 'function' ? color(text) : color ? inColour(text, color, depth) : text
  return pad(weighted(coloured), width, align)
}

/** One line of text. Nest another Text to give part of the line its own style. */
export const Text = defineComponent((props: TextProps, { slots }) => {
  const depth = inject(TERMINAL, null)?.terminal.colourDepth ?? 4
  let layer: string[] = []
  useLayer(() => layer)
  return () => {
    const line = lineOf(props, slots, depth)
    // Temir misplaces everything to the right of an emoji, so such a line is a layer and Temir only reserves space.
    const isSafe = SAFE_FOR_TEMIR.test(line)
    layer = isSafe ? [] : [line]
    return sizedText(isSafe ? line : '', widthOf(line))
  }
}, { name: 'TWrap', props: ['color', 'bold', 'dim', 'width', 'align', 'separator'] })

const columnsIn = (line: Line) => typeof line === 'string' ? widthOf(line) : line.length

/** Strings with their colour codes, or rows of cells. Changing them needs no new layout unless their size changes. */
export const Lines = defineComponent({
  props: {
    lines: { type: Array as PropType<readonly Line[]>, required: true },
    /** Give this to avoid measuring the lines. */
    width: Number,
  },
  setup(props) {
    useLayer(() => props.lines)
    return () => {
      const { lines, width = Math.max(0, ...lines.map(columnsIn)) } = props
      return h(TBox, { minWidth: width || UNSET.minWidth, minHeight: lines.length || UNSET.minHeight })
    }
  },
})
