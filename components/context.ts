import { computed, inject, type InjectionKey, provide } from 'vue'
import type { ThemeName } from '../src/app/platform.ts'
import type { GameModel } from '../src/app/model.ts'
import { useTerminal } from '../src/terminal/index.ts'
import type { Look } from './art/board.ts'
import { inked, inSeatColour } from './art/inks.ts'
import { fitsIn, type Scale } from '../src/terminal-layout/room.ts'
import { THEMES } from './themes.ts'

/** What App provides to every component under it. */
type Context = ReturnType<typeof provideContext>

const CONTEXT: InjectionKey<Context> = Symbol('temir-sg')

export function provideContext(game: GameModel, smallestScale: Scale) {
  const { size, colourDepth } = useTerminal()
  const theme = computed(() => THEMES[game.menu.theme as ThemeName])
  const board = computed(() => (game.replay?.scene.setup ?? game.round?.setup ?? game.menu.preview).options)
  /** How to draw the current game's board or, with no game, the board that Home would start. */
  const look = computed<Look>(() => {
    const { cells } = theme.value
    const scales: Scale[] = !cells ? [4, 3, 2] : cells.hasFloor && colourDepth > 0 ? [4, 'cells'] : ['cells']
    const fallback = smallestScale === 1 ? 1 : scales.at(-1)!
    const scale = scales.find(tried => fitsIn(size.value, board.value, tried)) ?? fallback
    return { theme: theme.value, scale, depth: colourDepth }
  })
  /** For a Text's `color`. */
  const colours = {
    accent: (text: string) => inked(text, colourDepth, theme.value.inks.accent),
    heading: (text: string) => inked(text, colourDepth, theme.value.inks.heading),
    seat: (seat: number) => (text: string) => inSeatColour(text, seat, colourDepth),
  }
  const context = { game, theme, size, look, colours, smallestScale }
  provide(CONTEXT, context)
  return context
}

export function useContext(): Context {
  return inject(CONTEXT)!
}
