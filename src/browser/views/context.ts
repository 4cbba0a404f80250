import { inject, type InjectionKey } from 'vue'
import type { GameModel } from '../../app/model.ts'

/** App provides the game to every component under it. */
export const GAME: InjectionKey<GameModel> = Symbol('game')

export const injectGame = (): GameModel => inject(GAME)!
