import { computed, inject, type InjectionKey, provide, type Ref } from 'vue'
import type { ThemeName } from '../src/app/host.ts'
import type { Game } from '../src/app/model.ts'
import { useTerminal } from '../src/terminal/index.ts'
import type { Size } from '../src/terminal/size.ts'
import { type Theme, THEMES } from './themes.ts'

/** What App provides to every component under it. */
export interface Context {
  game: Game
  theme: Readonly<Ref<Theme>>
  size: Readonly<Ref<Size>>
}

const CONTEXT: InjectionKey<Context> = Symbol('temir-sg')

export function provideContext(game: Game): Context {
  const context = { game, theme: computed(() => THEMES[game.menu.theme as ThemeName]), size: useTerminal().size }
  provide(CONTEXT, context)
  return context
}

export function useContext(): Context {
  return inject(CONTEXT)!
}
