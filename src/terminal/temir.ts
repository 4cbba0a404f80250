// The only file that uses Temir's internals. Temir is designed for commands that print output, so a full-screen app
// needs these workarounds.
import { render, TBox, TText } from '@temir/core'
import {
  type Component, createTextVNode, getCurrentInstance, h, inject, nextTick, onMounted, queuePostFlushCb, type VNode,
  withCtx,
} from 'vue'
import type { Row } from './cells.ts'
import { Composer, type Layer } from './composer.ts'
import './paint.ts'

interface TemirInstance {
  rootNode: TemirNode
  logTimer: NodeJS.Timeout
  onRender: () => void
  unsubscribeExit: () => void
  unmount: () => void
}

interface YogaNode {
  getComputedLeft: () => number
  getComputedTop: () => number
  unsetMeasureFunc: () => void
  markDirty: () => void
  insertChild: (child: YogaNode, index: number) => void
  removeChild: (child: YogaNode) => void
}

interface TemirNode {
  nodeName: string
  childNodes: TemirNode[]
  yogaNode: YogaNode
  /** Added by `useLayer`; not part of Temir. */
  layer?: Layer['lines']
}

/** A TText with an explicit size. TText passes all its props to Yoga, so declaring them is enough. */
const TSizedText = {
  ...TText,
  props: ['width', 'height', 'flexShrink'],
  mounted(this: { $el: TemirNode }) {
    // Turn measuring off. Temir caches every measured text for ever. Also, Yoga rounds a measured node's position down
    // but a box's position to the nearest cell, so the two could overlap.
    this.$el.yogaNode.unsetMeasureFunc()
    this.$el.yogaNode.markDirty = () => {}
  },
} as Component

/** One line for Temir to draw, in a box of this width. */
export function sizedText(line: string, width: number): VNode {
  // Temir never shows a text that started empty, so use a zero-width colour code instead of ''.
  const text = createTextVNode(line || '\x1B[39m')
  // TText also calls its slot during setup. Vue allows that only for compiled slots, which `withCtx` imitates.
  return h(TSizedText, { width, height: 1, flexShrink: 0 }, { default: withCtx(() => [text]) })
}

/** Draws lines over this component's box after Temir has drawn the frame. Temir never sees them. */
export function useLayer(layer: Layer['lines']): void {
  const instance = getCurrentInstance()!
  onMounted(() => { instance.vnode.el!.layer = layer })
}

/** Puts a box's children in Vue's order. Temir always appends a new node at the end. */
export function restoreOrder(box: VNode, children: VNode[]): void {
  const parent = box.el as TemirNode
  const nodes = children.map(child => child.el as TemirNode)
  if (nodes.every((node, index) => node === parent.childNodes[index]))
    return
  parent.childNodes = nodes
  nodes.forEach(({ yogaNode }, index) => {
    parent.yogaNode.removeChild(yogaNode)
    parent.yogaNode.insertChild(yogaNode, index)
  })
}

function layersIn({ nodeName, childNodes, yogaNode, layer }: TemirNode, left: number, top: number): Layer[] {
  const x = left + yogaNode.getComputedLeft()
  const y = top + yogaNode.getComputedTop()
  const inner = nodeName === 'temir-text' ? [] : childNodes.flatMap(child => layersIn(child, x, y))
  return layer ? [{ left: Math.max(0, x), top: y, lines: layer }, ...inner] : inner
}

export interface MountOptions {
  columns: () => number
  onFrame: (rows: Row[]) => void
  onError: (error: unknown) => void
}

/** Mounts a component, and calls `onFrame` with the whole frame after each change. */
export function mount(root: Component, { columns, onFrame, onError }: MountOptions) {
  const composer = new Composer()
  let instance!: TemirInstance
  let isMounted = true
  let isLaidOut = false
  let drawn: string[] = []
  let layers: Layer[] = []

  function onDrawn(frame: string): void {
    drawn = frame.split('\n')
    layers = layersIn(instance.rootNode, 0, 0)
    isLaidOut = true
  }

  function redraw(): void {
    if (!isMounted)
      return
    if (!isLaidOut)
      instance.onRender()
    onFrame(composer.compose(drawn, layers))
  }

  function onChange(needsLayout: boolean): void {
    isLaidOut &&= !needsLayout
    // Vue runs this once per flush, however many components queue it.
    queuePostFlushCb(redraw)
  }

  function setup() {
    instance = inject<TemirInstance>('instance')!
    const { app } = getCurrentInstance()!.appContext
    // Temir must run again only if one of its boxes or texts changed.
    app.mixin({
      updated() { onChange([TBox.name, TText.name].includes(this.$options.name)) },
      unmounted: () => onChange(true),
    })
    app.config.errorHandler = onError
    // Temir silences Vue's warnings; report them as errors. Only development builds of Vue warn.
    app.config.warnHandler = (message, _, trace) => onError(new Error(`Vue warns: ${message}\n${trace}`))
    return () => h(root)
  }

  // Temir caches its instances by `String(stdout)`, so each mount needs a unique key.
  const key = `temir ${Math.random()}`
  const stdout = {
    get columns() { return columns() },
    write: (frame: string) => isMounted && onDrawn(frame),
    on() {},
    off() {},
    toString: () => key,
  } as unknown as NodeJS.WriteStream
  // With `debug`, Temir writes whole frames without cursor movements, even when `CI` is set.
  render({ setup }, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false })
  // By default, Temir repeats the layout every 32 ms, and unmounts on a signal before the app has finished saving.
  clearInterval(instance.logTimer)
  instance.unsubscribeExit()
  redraw()

  function unmount(): void {
    isMounted = false
    instance.unmount()
  }

  /** Forces a new layout. It waits until after this flush, when newly mounted components have set their layers. */
  const layOut = () => void nextTick(() => onChange(true))

  return { layOut, unmount }
}

export { TBox }
