/* eslint-disable vue/one-component-per-file, vue/require-prop-types -- they are small, and typed by TypeScript */
// What screens are built from. Between them they hide Temir's traps, which docs/terminal.md lists.
import type { ForegroundColor } from 'chalk'
import {
  camelize, cloneVNode, Comment, type Component, defineComponent, Fragment, getCurrentInstance, h, onUpdated,
  type PropType, type Slots, type VNode,
} from 'vue'
import { crop, toCells, toLine } from './cells.ts'
import { paint } from './paint.ts'
import { restoreOrder, sizedText, TBox, useLayer } from './temir.ts'
import { pad, widthOf } from './text.ts'

export type Colour = typeof ForegroundColor

/** TBox drops a prop that is not truthy, and yoga then keeps the old value. These say "none" in a truthy way. */
const UNSET = { width: 'auto', height: 'auto', borderStyle: {}, alignItems: 'stretch', justifyContent: 'flex-start' }
/** What Temir counts and cuts rightly: the 16 colours, ASCII, arrows, lines and blocks. */
const SAFE_FOR_TEMIR = /^(\x1B\[\d+m|[ -~·←-↓─-▟►])*$/

/** A slot's nodes as one keyed list. Temir throws on the markers that Vue leaves for `v-if`, `v-for` and slots. */
function flatten(nodes: VNode[] = [], path = ''): VNode[] {
  return nodes.flatMap((node, index) => {
    const key = `${path}/${String(node.key ?? `#${index}`)}`
    if (node.type === Fragment)
      return flatten(node.children as VNode[], key)
    return node.type === Comment ? [] : cloneVNode(node, { key })
  })
}

/** A flexbox, with TBox's props. Its children may come, go and move. */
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
  color?: Colour
  bold?: boolean
  dim?: boolean
  /** Spaces fill it out to this many columns. */
  width?: number
  align?: 'left' | 'right'
  /** Goes between its parts. */
  separator?: string
}

/** A nested Text is never mounted, so nothing turns a bare attribute from `''` into `true`. */
function isOn(flag: unknown): boolean {
  return flag === '' || Boolean(flag)
}

function lineOf({ color, bold, dim, width = 0, align, separator = '' }: TextProps, slots: Slots | null): string {
  const parts: unknown[] = flatten(slots?.default?.()).map(({ type, props, children }) => {
    if (type !== Text && typeof type !== 'symbol')
      throw new Error('A Text holds only words and other Texts. Put anything else in a Box.')
    return type === Text ? lineOf({ ...props } as TextProps, children as Slots) : children
  })
  // Many terminals brighten a bold colour, and bright green or yellow is lost on a light background.
  const isBold = isOn(bold) && color !== 'green' && color !== 'yellow'
  const weighted = isBold ? paint.bold : isOn(dim) ? paint.dim : paint
  return pad((color ? weighted[color] : weighted)(parts.filter(Boolean).join(separator)), width, align)
}

/** One line of text. It holds words, and other Texts for the parts that have a style of their own. */
export const Text = defineComponent((props: TextProps, { slots }) => {
  let layer: string[] = []
  useLayer(() => layer)
  return () => {
    const line = lineOf(props, slots)
    // Temir shifts whatever it draws to the right of an emoji, so it only makes room for such a line.
    const isSafe = SAFE_FOR_TEMIR.test(line)
    layer = isSafe ? [] : [line]
    return sizedText(isSafe ? line : '', widthOf(line))
  }
}, { name: 'TWrap', props: ['color', 'bold', 'dim', 'width', 'align', 'separator'] })

/** Ready-made lines, in any colours. While their size stays the same, changing them costs no layout. */
export const Lines = defineComponent({
  props: {
    lines: { type: Array as PropType<readonly string[]>, required: true },
    /** Spares measuring them. */
    width: Number,
  },
  setup(props) {
    useLayer(() => props.lines)
    return () => {
      const { lines, width = Math.max(0, ...lines.map(widthOf)) } = props
      return h(TBox, { minWidth: width, minHeight: lines.length })
    }
  },
})

/** Puts what Temir drew in its box back on top of the layers before it. */
const Opaque = defineComponent((_, { slots }) => {
  useLayer(({ x, y, width, height }, drawn) => {
    return drawn.slice(y, y + height).map(line => toLine(crop(toCells(line), x, width)))
  })
  return () => h(Box, null, slots)
})

/** Lays its content over the Lines in its parent, at the top and centred. Box's props place it elsewhere. */
export const Overlay = defineComponent((_, { slots }) => {
  const over = { position: 'absolute', width: '100%', height: '100%', flexDirection: 'column', alignItems: 'center' }
  return () => h(Box, over, () => h(Opaque, null, slots))
})
