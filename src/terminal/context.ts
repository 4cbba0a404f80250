import { inject, type InjectionKey, onScopeDispose, type Ref } from 'vue'
import type { ColourDepth } from './abilities.ts'
import type { Key } from './keyboard.ts'
import type { Size } from './size.ts'

/** What a component can ask to be told. */
export interface Handlers {
  onKey?: (key: Key) => void
  /** The terminal has lost the focus. */
  onBlur?: () => void
  /** Ctrl-Z. The job stops once what this returns has settled, for it may never come back. */
  onSuspend?: () => unknown
  /** Any way out. The last frame is printed once what this returns has settled. */
  onLeave?: () => unknown
  /** Esc is also how an arrow begins. While a wrong guess is harmless, say so, and Esc is reported sooner. */
  isEscapeHarmless?: () => boolean
}

export interface Terminal {
  size: Readonly<Ref<Size>>
  colourDepth: ColourDepth
  /** What is drawn once this is true stays in the scrollback. */
  isLeaving: Readonly<Ref<boolean>>
  leave: () => void
}

export const TERMINAL: InjectionKey<{ terminal: Terminal, handlers: Set<Handlers> }> = Symbol('terminal')

/** The terminal that this component is in. Its handlers are called for as long as it is mounted. */
export function useTerminal(own: Handlers = {}): Terminal {
  const { terminal, handlers } = inject(TERMINAL)!
  handlers.add(own)
  onScopeDispose(() => handlers.delete(own))
  return terminal
}
