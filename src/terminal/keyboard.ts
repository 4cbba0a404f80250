import { EventEmitter } from 'node:events'
import { emitKeypressEvents, type Key as Keypress } from 'node:readline'
import type { Key } from '../../composables/controls.ts'
import type { Clock } from '../../composables/host.ts'

const ESC = 0x1B
/** No sequence, however slow the link, is split by this much. */
const SILENCE_MS = 1000
const RENAMED: Record<string, Key> = { return: 'enter' }

export interface KeyboardOptions {
  clock: Clock
  /** How long a lone Esc waits to see whether it is the start of an arrow. */
  escapeDelay: () => number
  onKey: (key: Key) => void
  onInterrupt: () => void
  onSuspend: () => void
  onBlur: () => void
}

/** Turns the terminal's bytes into keys. Temir's `useInput` loses keys that arrive together, so readline decodes them. */
export function createKeyboard({ clock, escapeDelay, onKey, onInterrupt, onSuspend, onBlur }: KeyboardOptions) {
  let decoder = createDecoder()
  let lastReadAt = clock.now()
  let isPasting = false
  let cancelEscape: (() => void) | null = null

  function createDecoder(): EventEmitter {
    const created = new EventEmitter().on('keypress', onKeypress)
    emitKeypressEvents(created as NodeJS.ReadableStream)
    return created
  }

  function onKeypress(_: unknown, { name, sequence = '', ctrl, meta }: Keypress): void {
    if (name === 'paste-start' || name === 'paste-end')
      isPasting = name === 'paste-start'
    else if (isPasting || name === 'escape')
      return // `read` times Esc itself.
    // After an unfinished `ESC [`, readline takes the next byte for the end of that sequence.
    else if (sequence.endsWith('\x03'))
      onInterrupt()
    else if (sequence.endsWith('\x1A'))
      onSuspend()
    else if (sequence.endsWith('\x1B[O'))
      onBlur()
    // readline's name for a sequence that it does not know is the word "undefined".
    else if (name !== 'undefined' && (!ctrl || sequence.length > 2))
      onKey(name ? RENAMED[name] ?? name : meta ? sequence.slice(-1) : sequence)
  }

  function read(bytes: Buffer): void {
    stop()
    // A sequence or a paste that never ended must not swallow the keys that are typed later.
    if (clock.now() - lastReadAt >= SILENCE_MS && (!isPasting || bytes.length === 1)) {
      decoder.removeAllListeners()
      decoder = createDecoder()
      isPasting = false
    }
    decoder.emit('data', bytes)
    lastReadAt = clock.now()
    // readline goes on waiting for longer, so the rest of a slow arrow still makes an arrow, never a letter.
    if (bytes.at(-1) === ESC && !isPasting)
      awaitEscape(0)
  }

  /** The delay is asked for again at its end: a crash meanwhile may have turned Esc from pause into quit. */
  function awaitEscape(waited: number): void {
    const delay = escapeDelay()
    if (waited >= delay)
      onKey('escape')
    else
      cancelEscape = clock.after(delay - waited, () => awaitEscape(delay))
  }

  function stop(): void {
    cancelEscape?.()
    cancelEscape = null
  }

  return { read, stop }
}
