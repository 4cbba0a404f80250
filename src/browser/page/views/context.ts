import { inject, type InjectionKey } from 'vue'
import type { Game } from '../../../app/model.ts'

/** App provides the game to every component under it. */
export const GAME: InjectionKey<Game> = Symbol('game')

export const injectGame = (): Game => inject(GAME)!
