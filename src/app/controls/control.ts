import type { GameModel } from '../model.ts'
import { isUnderWay } from '../round/phase.ts'
import { COMMAND_KEYS, type Key, nameOf } from './keys.ts'

/** Something that keys do now. The footer lists the same controls that `press` runs. */
export interface Control {
  /** What it does. It stays the same when the label changes, so code should test this and never the label. */
  id: string
  keys: readonly Key[]
  /** How the keys are written on screen. */
  name: string
  /** How the action is written on screen. `null` keeps the control out of the list. */
  label: string | null
  /** The list may leave it out when there is no room. */
  isMinor?: boolean
  /** The browser's screen has a button of its own for it, so a footer for touch leaves it out. */
  isOnScreen?: boolean
  /** It confirms a question. `press` ignores it just after another key, before the player can have read that. */
  isConfirmation?: boolean
  run: (key: Key) => void
}

export type Move = (sign: 1 | -1) => void

export function control(keys: readonly Key[], id: string, run: (key: Key) => void): Control {
  return { id, keys, name: nameOf(keys[0]), label: id, run }
}

/** A control for two opposite moves: `move` gets -1 for the keys in `back`, and 1 for those in `forth`. */
export function pair(back: Key[], forth: Key[], name: string, id: string, move: Move): Control {
  return { ...control([...back, ...forth], id, key => move(back.includes(key) ? -1 : 1)), name }
}

export const minor = (base: Control): Control => ({ ...base, isMinor: true })
export const onScreen = (base: Control): Control => ({ ...base, isOnScreen: true })
export const confirmation = (base: Control): Control => ({ ...base, isConfirmation: true })
export const labelled = (label: string, base: Control): Control => ({ ...base, label })
export const unlisted = (base: Control): Control => ({ ...base, label: null })

export function upDown(id: string, move: Move): Control {
  return pair(['up', 'k', '8'], ['down', 'j', '2'], '↑↓', id, move)
}

export function leftRight(id: string, move: Move): Control {
  return pair(['left', 'h', '4'], ['right', 'l', '6'], '←→', id, move)
}

export function home(game: GameModel, ...others: Key[]): Control {
  return control([...COMMAND_KEYS.home, ...others], 'home', () => game.open({ name: 'home' }))
}

export function quit(game: GameModel, ...others: Key[]): Control {
  return control(['q', ...others, 'ctrl+c'], 'quit', game.quit)
}

/** In a browser Esc never quits, because a tab cannot start the command again. */
export function quitOrEscape(game: GameModel): Control {
  return game.frontEnd.isBrowser ? quit(game) : quit(game, 'escape')
}

export function help(game: GameModel): Control {
  return minor(control(COMMAND_KEYS.help, 'help', () => {
    if ((game.round && isUnderWay(game.round.phase)) || game.replay?.isPlaying)
      game.pause()
    game.open({ name: 'help', page: 0, back: game.screen })
  }))
}
