import { inject, type InjectionKey, type Ref } from 'vue'
import type { Game } from '../../../../composables/useGame.ts'

/** What App provides to every component under it. */
export interface Context {
  game: Game
  /** The command has ended, and the store with it. */
  isGone: Readonly<Ref<boolean>>
}

export const CONTEXT: InjectionKey<Context> = Symbol('temir-sg')

export function useContext(): Context {
  return inject(CONTEXT)!
}
