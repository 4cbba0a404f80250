import { inject, type InjectionKey, onScopeDispose, type Ref } from 'vue'
import type { ColourDepth } from './abilities.ts'
import type { KeyPress } from './keyboard.ts'
import type { Size } from './size.ts'

/** The terminal events that a component can handle. */
export interface Handlers {
  onKey?: (key: KeyPress) => void
  /** Text was pasted. Its characters are not reported as keys. */
  onPaste?: (text: string) => void
  /** The terminal has got the focus, or lost it. */
  onFocus?: () => void
  onBlur?: () => void
  /** Called on Ctrl-Z. The process waits for a returned promise before it suspends, since it may never be resumed. */
  onSuspend?: () => unknown
  /** Called however the app ends. The last frame is printed after a returned promise settles. */
  onLeave?: () => unknown
  /** Arrow keys begin with the Esc byte. Return true if a false Esc would do no harm, and Esc is reported sooner. */
  isEscapeHarmless?: () => boolean
}

export interface Terminal {
  size: Readonly<Ref<Size>>
  colourDepth: ColourDepth
  /** True when the app is ending. The frame drawn after that stays in the scrollback. */
  isLeaving: Readonly<Ref<boolean>>
  leave: () => void
}

export const TERMINAL: InjectionKey<{ terminal: Terminal, handlers: Set<Handlers> }> = Symbol('terminal')

/**
 * Returns the terminal that this component runs in. The handlers are removed when the component unmounts.
 *
 *     const { size, leave } = useTerminal({ onKey: ({ name }) => name === 'q' && leave() })
 *     const isWide = computed(() => size.value.columns >= 80)
 */
export function useTerminal(own: Handlers = {}): Terminal {
  const { terminal, handlers } = inject(TERMINAL)!
  handlers.add(own)
  onScopeDispose(() => handlers.delete(own))
  return terminal
}
