import { computed, inject, type InjectionKey, provide } from 'vue'
import type { GameModel } from '../src/app/model.ts'
import type { ThemeName } from '../src/app/platform.ts'
import { useTerminal } from '../src/terminal/index.ts'
import { fitsIn, type Scale } from '../src/terminal-layout/room.ts'
import type { Look } from './art/board.ts'
import { inked, inSeatColour } from './art/inks.ts'
import { type Theme, themeFor } from './themes.ts'

/** What App provides to every component under it. */
type Context = ReturnType<typeof provideContext>

const CONTEXT: InjectionKey<Context> = Symbol('temir-sg')

export function provideContext(game: GameModel, smallestScale: Scale) {
  const { size, colourDepth } = useTerminal()
  const theme = computed(() => themeFor(game.menu.theme as ThemeName, size.value))
  const board = computed(() => (game.replay?.scene.setup ?? game.round?.setup ?? game.menu.preview).options)
  const scale = computed(() => {
    // With no colour, pictures of three pixels are only blots.
    const scales = theme.value.scales.filter(each => each !== 3 || colourDepth > 0)
    return scales.find(tried => fitsIn(size.value, board.value, tried)) ?? (smallestScale === 1 ? 1 : scales.at(-1)!)
  })
  /** How to draw the current game's board or, with no game, the board that Home would start. */
  const look = computed<Look>(() => ({ theme: theme.value, scale: scale.value, depth: colourDepth }))
  const inInk = (ink: keyof Theme['textInks']) => (text: string) => inked(text, colourDepth, theme.value.textInks[ink])
  /** For a Text's `color`. */
  const colours = {
    accent: inInk('accent'),
    heading: inInk('heading'),
    good: inInk('good'),
    bad: inInk('bad'),
    seat: (seat: number) => (text: string) => inSeatColour(text, seat, colourDepth),
  }
  const context = { game, theme, size, look, colours, smallestScale }
  provide(CONTEXT, context)
  return context
}

export function useContext(): Context {
  return inject(CONTEXT)!
}
