// The one file that reaches into Temir. Its defaults suit a command that prints, not a full screen;
// each way round is here, with its reason.
import { render, TBox, TText } from '@temir/core'
import {
  type Component, createTextVNode, getCurrentInstance, h, inject, nextTick, onMounted, queuePostFlushCb, type VNode,
  withCtx,
} from 'vue'
import { overlayAt } from './cells.ts'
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
  getComputedWidth: () => number
  getComputedHeight: () => number
  unsetMeasureFunc: () => void
  markDirty: () => void
  insertChild: (child: YogaNode, index: number) => void
  removeChild: (child: YogaNode) => void
}

interface TemirNode {
  nodeName: string
  childNodes: TemirNode[]
  yogaNode: YogaNode
  /** Ours. */
  layer?: Layer
}

/** The lines to lay over a box. It is given the box's place, and the lines that Temir drew. */
type Layer = (place: Place, drawn: string[]) => readonly string[]

type Place = Record<'x' | 'y' | 'width' | 'height', number>
type PlacedLayer = [Place, Layer]

/** A plain TText that is told its size. TText hands each of its props to yoga, so naming these is enough. */
const TSizedText = {
  ...TText,
  props: ['width', 'height', 'flexShrink'],
  mounted(this: { $el: TemirNode }) {
    // Temir keeps every text that it measures for ever. And yoga rounds the place of a measured node down,
    // but that of a box to the nearest, so that the two can overlap.
    this.$el.yogaNode.unsetMeasureFunc()
    this.$el.yogaNode.markDirty = () => {}
  },
} as Component

/** One line for Temir to draw, in a box of this width. */
export function sizedText(line: string, width: number): VNode {
  // Temir never shows a text that began empty, so that gets a code which takes no room.
  const text = createTextVNode(line || '\x1B[39m')
  // TText calls its slot during setup too, which Vue allows only a slot that looks compiled.
  return h(TSizedText, { width, height: 1, flexShrink: 0 }, { default: withCtx(() => [text]) })
}

/** Has lines laid over this component's box, after Temir has drawn, so that Temir never reads them. */
export function useLayer(layer: Layer): void {
  const instance = getCurrentInstance()!
  onMounted(() => { instance.vnode.el!.layer = layer })
}

/** Temir puts each new node last, wherever Vue asked for it. */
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

function layersIn({ nodeName, childNodes, yogaNode, layer }: TemirNode, left: number, top: number): PlacedLayer[] {
  const x = left + yogaNode.getComputedLeft()
  const y = top + yogaNode.getComputedTop()
  const inner = nodeName === 'temir-text' ? [] : childNodes.flatMap(child => layersIn(child, x, y))
  if (!layer)
    return inner
  const place = { x: Math.max(0, x), y, width: yogaNode.getComputedWidth(), height: yogaNode.getComputedHeight() }
  return [[place, layer], ...inner]
}

function compose(drawn: string[], layers: PlacedLayer[]): string[] {
  const frame = [...drawn]
  for (const [place, layer] of layers) {
    layer(place, drawn).forEach((line, row) => {
      if (place.y + row in frame)
        frame[place.y + row] += overlayAt(place.x) + line
    })
  }
  return frame
}

export interface MountOptions {
  columns: () => number
  onFrame: (lines: string[]) => void
  onError: (error: unknown) => void
}

export interface View {
  /** Has the next frame laid out afresh, as for a new width. */
  layOut: () => void
  unmount: () => void
}

/** Mounts a component, and hands over a whole frame each time that it has changed. */
export function mount(root: Component, { columns, onFrame, onError }: MountOptions): View {
  let instance!: TemirInstance
  let isMounted = true
  let isLaidOut = false
  let drawn: string[] = []
  let layers: PlacedLayer[] = []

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
    onFrame(compose(drawn, layers))
  }

  function onChange(needsLayout: boolean): void {
    isLaidOut &&= !needsLayout
    // Vue runs a callback once a flush, however many components queue it.
    queuePostFlushCb(redraw)
  }

  function setup() {
    instance = inject<TemirInstance>('instance')!
    const { app } = getCurrentInstance()!.appContext
    // While only layers change, Temir has nothing to do.
    app.mixin({
      updated() { onChange([TBox.name, TText.name].includes(this.$options.name)) },
      unmounted: () => onChange(true),
    })
    app.config.errorHandler = onError
    // Temir silences Vue's warnings, which only a development build gives.
    app.config.warnHandler = (message, _, trace) => onError(new Error(`Vue warns: ${message}\n${trace}`))
    return () => h(root)
  }

  // Instances are keyed by `String(stdout)`.
  const key = `temir ${Math.random()}`
  const stdout = {
    get columns() { return columns() },
    write: (frame: string) => isMounted && onDrawn(frame),
    on() {},
    off() {},
    toString: () => key,
  } as unknown as NodeJS.WriteStream
  // With `debug`, Temir writes whole frames and no cursor moves, under CI too.
  render({ setup }, { stdout, debug: true, patchConsole: false, exitOnCtrlC: false })
  // Left alone, it lays the frame out again every 32 ms, and unmounts on a signal before the app's work has settled.
  clearInterval(instance.logTimer)
  instance.unsubscribeExit()
  redraw()

  function unmount(): void {
    isMounted = false
    instance.unmount()
  }

  // Not within this flush: it would draw before the components that are new have set their layers.
  return { layOut: () => void nextTick(() => onChange(true)), unmount }
}

export { TBox }
