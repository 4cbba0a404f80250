import { EventEmitter } from 'node:events'
import { emitKeypressEvents, type Key as Keypress } from 'node:readline'
import type { Key } from '../app/controls.ts'
import type { Clock } from '../app/host.ts'

const ESC = '\x1B'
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
  /** The last byte was Esc. It is kept from readline until the next shows whether it began a sequence. */
  let holdsEscape = false
  let cancelEscape: (() => void) | null = null

  function createDecoder(): EventEmitter {
    const created = new EventEmitter().on('keypress', onKeypress)
    emitKeypressEvents(created as NodeJS.ReadableStream)
    return created
  }

  function onKeypress(_: unknown, { name, sequence = '', ctrl, meta }: Keypress): void {
    if (name === 'paste-start' || name === 'paste-end')
      isPasting = name === 'paste-start'
    else if (isPasting)
      return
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
    // A sequence or a paste that never ended must not swallow the keys that are typed later.
    if (clock.now() - lastReadAt >= SILENCE_MS && (!isPasting || bytes.length === 1)) {
      decoder = createDecoder()
      isPasting = holdsEscape = false
    }
    for (const piece of bytes.toString().split(/(?=\x1B)/))
      decode(piece)
    lastReadAt = clock.now()
  }

  /** Takes text that has an Esc at its start or nowhere. */
  function decode(piece: string): void {
    const goesOn = holdsEscape && /^[[O]/.test(piece)
    const wasKey = cancelEscape !== null && !goesOn
    stop()
    if (wasKey)
      onKey('escape')
    // An Esc abandons any unfinished sequence, which readline would end with it.
    if (piece.startsWith(ESC))
      decoder = createDecoder()
    holdsEscape = piece === ESC
    if (!holdsEscape)
      decoder.emit('data', goesOn ? ESC + piece : piece)
    else if (!isPasting)
      awaitEscape(0)
  }

  /**
   * Reports a lone Esc, and goes on holding it: the rest of a slow arrow still makes an arrow, never a letter.
   * The delay is asked for again at its end, since a crash meanwhile may have turned Esc from pause into quit.
   */
  function awaitEscape(waited: number): void {
    const delay = escapeDelay()
    if (waited < delay) {
      cancelEscape = clock.after(delay - waited, () => awaitEscape(delay))
      return
    }
    cancelEscape = null
    onKey('escape')
  }

  function stop(): void {
    cancelEscape?.()
    cancelEscape = null
  }

  return { read, stop }
}
