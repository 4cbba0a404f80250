import { inject, type InjectionKey, type Ref } from 'vue'
import type { Game } from '../composables/useGame.ts'
import type { WindowSize } from '../src/terminal/size.ts'
import type { Theme } from './themes.ts'

/** What App provides to every component under it. */
export interface Context {
  game: Game
  theme: Readonly<Ref<Theme>>
  size: Readonly<Ref<WindowSize>>
}

export const CONTEXT: InjectionKey<Context> = Symbol('temir-sg')

export function useContext(): Context {
  return inject(CONTEXT)!
}
