// What screens are built from. Between them they hide Temir's traps, which docs/terminal.md lists.
import type { ForegroundColor } from 'chalk'
import {
  cloneVNode, Comment, type Component, defineComponent, Fragment, getCurrentInstance, h, onUpdated, type PropType,
  type Slots, type VNode,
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
    const given = Object.entries(attrs).filter(([, value]) => value)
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
}

function lineOf({ color, bold, dim, width = 0, align }: TextProps, slots: Slots | null): string {
  const parts = flatten(slots?.default?.()).map(({ type, props, children }) => {
    if (type !== Text && typeof type !== 'symbol')
      throw new Error('A Text holds only words and other Texts. Put anything else in a Box.')
    return type === Text ? lineOf(props ?? {}, children as Slots) : children
  })
  // On a nested Text, which is never mounted, a bare attribute is still `''`.
  const isOn = (flag: unknown) => flag === '' || Boolean(flag)
  const weighted = isOn(bold) ? paint.bold : isOn(dim) ? paint.dim : paint
  return pad((color ? weighted[color] : weighted)(parts.join('')), width, align)
}

/** One line of text. It holds words, and other Texts for the parts that have a style of their own. */
export const Text: Component<TextProps> = defineComponent((props: TextProps, { slots }) => {
  let layer: string[] = []
  useLayer(() => layer)
  return () => {
    const line = lineOf(props, slots)
    // Temir shifts whatever it draws to the right of an emoji, so it only makes room for such a line.
    const isSafe = SAFE_FOR_TEMIR.test(line)
    layer = isSafe ? [] : [line]
    return sizedText(isSafe ? line : '', widthOf(line))
  }
}, { name: 'TWrap', props: { color: null, bold: Boolean, dim: Boolean, width: Number, align: null } })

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

/** A Box that lies over the Lines before it, and takes no room. Margins place it within its parent. */
export const Overlay = defineComponent((props: { width: number }, { slots }) => {
  useLayer((x, drawn) => drawn.map(line => toLine(crop(toCells(line), x, props.width))))
  return () => h(Box, { position: 'absolute', width: props.width }, slots)
}, { props: ['width'] })
