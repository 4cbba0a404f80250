import { type Component, h, nextTick, provide, shallowRef } from 'vue'
import { colourDepthOf, localeOf } from './abilities.ts'
import type { Row } from './cells.ts'
import { type Handlers, TERMINAL } from './context.ts'
import { createKeyboard } from './keyboard.ts'
import { createListeners } from './listeners.ts'
import { CAN_SUSPEND, type Ending, ENDING_SIGNALS, stopJob } from './signals.ts'
import { sizeOf } from './size.ts'
import { mount } from './temir.ts'
import { type Device, Tty } from './tty.ts'

const ESCAPE_DELAY_MS = { harmless: 25, normal: 350 }
/** How long to wait after resuming, so that a signal sent while the process was suspended is handled first. */
const SIGNAL_DELAY_MS = 20

/** Runs a Vue app full-screen: it sends keys to the components, and Temir's frames to the terminal. */
export function createRunner(device: Device = process, { withColour = true } = {}) {
  const { stdin, stdout, env } = device
  const colourDepth = withColour ? colourDepthOf(stdout, env) : 0
  const tty = new Tty(device, colourDepth > 0)
  const size = shallowRef(sizeOf(stdout))
  const isLeaving = shallowRef(false)
  const handlers = new Set<Handlers>()
  const listeners = createListeners()
  let view: ReturnType<typeof mount> | undefined
  let frame: Row[] = []
  let resuming: NodeJS.Timeout | undefined
  let ending: Ending | undefined
  let onEnding = () => {}

  const notify = (call: (each: Handlers) => unknown) => Promise.all([...handlers].map(call))
  const leave = () => end({ by: 'player' })
  const fail = (error: unknown) => end({ by: 'error', error })

  const keyboard = createKeyboard({
    locale: localeOf(env),
    escapeDelay: () => ESCAPE_DELAY_MS[[...handlers].some(each => each.isEscapeHarmless?.()) ? 'harmless' : 'normal'],
    onKey: key => ending ?? notify(each => each.onKey?.(key)),
    onPaste: text => ending ?? notify(each => each.onPaste?.(text)),
    onFocus: () => notify(each => each.onFocus?.()),
    onBlur: () => notify(each => each.onBlur?.()),
    onInterrupt: leave,
    onSuspend: suspend,
  })

  /** Every kind of exit goes through this function. */
  function end(how: Ending): void {
    ending ??= how
    tty.restore()
    onEnding()
  }

  /** The terminal was closed. Node can then exit cleanly only by a signal: `process.exit` would abort. */
  function hangUp(): void {
    ending = { by: 'signal', signal: 'SIGHUP' }
    end(ending)
  }

  function onFrame(next: Row[]): void {
    frame = next
    tty.draw(frame, size.value)
  }

  function redrawWhole(): void {
    tty.painter.forget()
    size.value = sizeOf(stdout)
    view?.layOut()
  }

  async function suspend(): Promise<void> {
    if (!CAN_SUSPEND || ending)
      return
    tty.restore()
    await notify(each => each.onSuspend?.())
    if (!ending)
      stopJob(suspend)
    resumeSoon()
  }

  /**
   * `kill %1` resumes the process only to end it. If we took the terminal at once, from the background, the process
   * would be suspended again before it handled that signal.
   */
  function resumeSoon(): void {
    clearTimeout(resuming)
    resuming = setTimeout(resume, SIGNAL_DELAY_MS)
  }

  function resume(): void {
    if (ending)
      return
    tty.take()
    redrawWhole()
    // A suspended process misses resizes, and Node reads the size again only on this signal.
    process.kill(process.pid, 'SIGWINCH')
  }

  function listen(): void {
    listeners.on(process, 'uncaughtException', fail)
    listeners.on(process, 'unhandledRejection', fail)
    listeners.on(process, 'exit', () => tty.restore())
    for (const signal of ENDING_SIGNALS)
      listeners.on(process, signal, () => end({ by: 'signal', signal }))
    if (CAN_SUSPEND) {
      listeners.on(process, 'SIGTSTP', suspend)
      listeners.on(process, 'SIGCONT', resumeSoon)
    }
    listeners.on(stdin, 'data', keyboard.read)
    listeners.on(stdin, 'end', hangUp)
    listeners.on(stdin, 'error', hangUp)
    listeners.on(stdout, 'error', hangUp)
    listeners.on(stdout, 'resize', redrawWhole)
  }

  /** Takes over the terminal, and shows a component until the app ends. */
  async function run(root: Component, props = {}): Promise<Ending> {
    function setup() {
      provide(TERMINAL, { terminal: { size, colourDepth, isLeaving, leave }, handlers })
      return () => h(root, props)
    }
    listen()
    await new Promise<void>((resolve) => {
      onEnding = resolve
      tty.take()
      view = mount({ setup }, { columns: () => size.value.columns, onFrame, onError: fail })
    }).catch(fail)

    keyboard.stop()
    isLeaving.value = true
    await notify(each => each.onLeave?.())
    await nextTick()
    if (ending!.by === 'player' || ending!.by === 'signal')
      await tty.print(frame)
    view?.unmount()
    listeners.removeAll()
    return ending!
  }

  /** A screen of text for the user to select, which hides the app while it is shown. */
  const plain = { show: (text: string) => tty.showPlain(text, size.value), hide: resume, isShown: () => tty.isPlain }
  return { size, run, end, plain, copy: (text: string) => tty.copy(text) }
}
