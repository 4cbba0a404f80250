import { COMMAND_KEYS, type Key, nameOf } from '../keys.ts'
import type { GameModel } from '../model.ts'

/** Something that keys do now. The foot of the screen lists the same controls that `press` runs. */
export interface Control {
  keys: readonly Key[]
  /** How the keys are written on screen. */
  name: string
  /** What they do; `null` keeps the control out of the list. */
  label: string | null
  /** The list may leave it out when there is no room. */
  isMinor?: boolean
  run: (key: Key) => void
}

export type Move = (sign: 1 | -1) => void

export function control(keys: readonly Key[], label: string | null, run: (key: Key) => void): Control {
  return { keys, name: nameOf(keys[0]), label, run }
}

/** A control for two opposite moves: `move` gets -1 for the keys in `back`, and 1 for those in `forth`. */
export function pair(back: Key[], forth: Key[], name: string, label: string | null, move: Move): Control {
  return { ...control([...back, ...forth], label, key => move(back.includes(key) ? -1 : 1)), name }
}

export const minor = (base: Control): Control => ({ ...base, isMinor: true })
export const unlisted = (base: Control): Control => ({ ...base, label: null })

export function upDown(label: string, move: Move): Control {
  return pair(['up', 'k', '8'], ['down', 'j', '2'], '↑↓', label, move)
}

export function leftRight(label: string, move: Move): Control {
  return pair(['left', 'h', '4'], ['right', 'l', '6'], '←→', label, move)
}

export function home(game: GameModel, ...others: Key[]): Control {
  return control([...COMMAND_KEYS.home, ...others], 'home', () => game.open({ name: 'home' }))
}

export function quit(game: GameModel, ...others: Key[]): Control {
  return control(['q', ...others, 'ctrl+c'], 'quit', game.quit)
}

/** A tab cannot start the command again, so there Esc never quits. */
export function quitOrEscape(game: GameModel): Control {
  return game.isBrowser ? quit(game) : quit(game, 'escape')
}

export function help(game: GameModel): Control {
  return minor(control(COMMAND_KEYS.help, 'help', () => {
    if (game.round?.isRunning || game.replay?.isPlaying)
      game.pause()
    game.open({ name: 'help', page: 0, back: game.screen })
  }))
}
