// The one file that reaches into Temir. Its defaults suit a command that prints, not a game;
// each way round is here, with its reason.
import { render, TText } from '@temir/core'
import { type Component, type DefineComponent, getCurrentInstance, h, inject, queuePostFlushCb } from 'vue'
import './paint.ts'

interface TemirInstance {
  logTimer: NodeJS.Timeout
  onRender: () => void
  unsubscribeExit: () => void
  unmount: () => void
}

interface TemirNode {
  yogaNode: { markDirty: () => void }
  internal_transform?: (line: string) => string
}

// Its yoga rethrows uncaught errors from a handler of its own, which ends Node with status 7 and a screen of source.
for (const listener of process.listeners('uncaughtException')) {
  if (String(listener).includes('ExitStatus'))
    process.off('uncaughtException', listener)
}

/**
 * A plain TText that is told its size. Temir keeps every text that it measures for ever, and yoga
 * never measures a node of fixed size. TText hands each of its props to yoga, so naming these two is enough.
 */
export const TSizedText = {
  ...TText,
  props: ['width', 'height'],
  mounted(this: { $el: TemirNode }) {
    // New text cannot change its size, so it need not make yoga lay the screen out again.
    this.$el.yogaNode.markDirty = () => {}
    // It has no style of its own to put on each line of each frame.
    this.$el.internal_transform = undefined
  },
} as unknown as DefineComponent<{ width: number, height: number }>

export interface MountOptions {
  columns: () => number
  onFrame: (frame: string) => void
  onError: (error: unknown) => void
}

/** Mounts a component, and hands over a whole frame each time that it has changed. */
export function mount(component: Component, props: Record<string, unknown>, { columns, onFrame, onError }: MountOptions) {
  let instance!: TemirInstance
  let isMounted = true
  const redraw = () => isMounted && instance.onRender()

  function setup() {
    instance = inject<TemirInstance>('instance')!
    const { app } = getCurrentInstance()!.appContext
    // Vue runs a callback once a flush, however many components queue it.
    app.mixin({ updated: () => queuePostFlushCb(redraw) })
    app.config.errorHandler = onError
    // Temir silences Vue's warnings, which only a development build gives.
    app.config.warnHandler = (message, _, trace) => onError(new Error(`Vue warns, in ${trace.match(/at <(?!TBox|TText)(\w+)/)?.[1] ?? 'the root'}: ${message}`))
    return () => h(component, props)
  }

  // Instances are keyed by `String(stdout)`.
  const key = `temir-sg ${Math.random()}`
  const stdout = {
    get columns() { return columns() },
    write: (frame: string) => isMounted && onFrame(frame),
    on() {},
    off() {},
    toString: () => key,
  }
  // With `debug`, Temir writes whole frames and no cursor moves, under CI too.
  render({ setup }, { stdout: stdout as unknown as NodeJS.WriteStream, debug: true, patchConsole: false, exitOnCtrlC: false })

  // Left alone, it lays the frame out again every 32 ms, and unmounts on a signal before the game is saved.
  clearInterval(instance.logTimer)
  instance.unsubscribeExit()

  function unmount(): void {
    isMounted = false
    instance.unmount()
  }

  return { redraw, unmount }
}
