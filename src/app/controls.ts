import type { Direction } from '../engine/types.ts'
import type { Entry, Game, Pace, Records, Replay, Round } from './model.ts'

/**
 * A character in lower case, or one of `up`, `down`, `left`, `right`, `enter`, `escape`, `space`,
 * `home`, `end`, `pageup` and `pagedown`.
 */
export type Key = string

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

export const ENTRY_KEYS: Record<Entry['name'], Key> = { continue: 'c', records: 'g', watch: 'b' }

const STEERING: Record<Key, Direction> = {
  up: 'up', down: 'down', left: 'left', right: 'right',
  w: 'up', s: 'down', a: 'left', d: 'right',
  k: 'up', j: 'down', h: 'left', l: 'right',
}
const PAUSE_KEYS = ['p', 'space', 'escape']
const PAGE = 10

type Move = (sign: 1 | -1) => void

function control(keys: Key[], name: string, label: string | null, run: (key: Key) => void): Control {
  return { keys, name, label, run }
}

/** A control for two opposite moves: `move` gets -1 for the keys in `back`, and 1 for those in `forth`. */
function pair(back: Key[], forth: Key[], name: string, label: string | null, move: Move): Control {
  return control([...back, ...forth], name, label, key => move(back.includes(key) ? -1 : 1))
}

const minor = (base: Control): Control => ({ ...base, isMinor: true })
const upDown = (label: string, move: Move) => pair(['up', 'k'], ['down', 'j'], '↑↓', label, move)
const leftRight = (label: string, move: Move) => pair(['left', 'h'], ['right', 'l'], '←→', label, move)
const home = (game: Game, ...others: Key[]) => control(['m', ...others], 'm', 'home', () => game.open({ name: 'home' }))
const quit = (game: Game, ...others: Key[]) => control(['q', ...others], 'q', 'quit', game.quit)

function paceControl({ faster, slower }: Pace): Control {
  return pair(['-', '_'], ['+', '='], '+-', 'pace', sign => sign > 0 ? faster() : slower())
}

function homeControls(game: Game): Control[] {
  const { entryAtCursor: entry, moveCursor, cycle } = game.menu
  const start = control(['enter', 's'], 'Enter', 'start', game.start)
  const ofRow = entry
    ? [control(['enter'], 'Enter', 'open', () => game.enter(entry.name)), minor({ ...start, keys: ['s'], name: 's' })]
    : [leftRight('set', cycle), start]
  const shortcuts = Object.entries(ENTRY_KEYS)
    .map(([name, key]) => control([key], key, null, () => game.enter(name as Entry['name'])))
  return [upDown('pick', moveCursor), ...ofRow, ...shortcuts, quit(game, 'escape')]
}

function recordsControls(game: Game, { cursor, chosen, choose }: Records): Control[] {
  const leaving = [home(game, 'escape'), minor(quit(game))]
  if (!chosen)
    return leaving
  return [
    minor(upDown('pick', sign => choose(cursor + sign))),
    pair(['pageup'], ['pagedown'], 'PgUp/PgDn', null, sign => choose(cursor + sign * PAGE)),
    pair(['home'], ['end'], 'Home/End', null, sign => choose(sign * Infinity)),
    control(['enter', 'v'], 'v', 'replay', game.replayChosen),
    control(['r'], 'r', 'race', game.raceChosen),
    ...(chosen.cause === null ? [control(['c'], 'c', 'continue', game.continueChosen)] : []),
    ...leaving,
  ]
}

function roundControls(game: Game, round: Round): Control[] {
  const guide = round.isAutopilot
    ? paceControl(round.pace)
    : control(Object.keys(STEERING), 'arrows', 'steer', key => round.steer(STEERING[key]))
  if (round.isRunning)
    return [guide, control(PAUSE_KEYS, 'p', 'pause', round.pause), quit(game)]
  return [
    round.isPaused ? minor(guide) : guide,
    round.isPaused ? control(PAUSE_KEYS, 'p', 'go on', round.unpause) : control(PAUSE_KEYS, 'p', null, round.pause),
    control(['enter'], 'Enter', round.isPaused ? null : 'start', round.go),
    round.isPaused ? home(game) : minor(home(game)),
    quit(game),
  ]
}

function overControls(game: Game): Control[] {
  return [
    control(['enter', 'r'], 'Enter', 'again', game.playAgain),
    control(['v'], 'v', 'replay', game.replayEnding),
    home(game),
    quit(game, 'escape'),
  ]
}

function replayControls(game: Game, replay: Replay): Control[] {
  const { isPlaying } = replay
  const step = pair([','], ['.'], ',.', 'step', replay.stepBy)
  const pace = paceControl(replay.pace)
  return [
    control(['p', 'space', 'enter'], 'p', isPlaying ? 'pause' : 'play', isPlaying ? replay.pause : replay.play),
    leftRight('seek', replay.skip),
    ...(isPlaying ? [minor(step), pace] : [step, minor(pace)]),
    control(['home'], 'Home', null, () => replay.seek(0)),
    control(['e', 'end'], 'e', 'end', replay.playEnding),
    control(['m', 'escape'], 'm', 'back', game.goBack),
    minor(quit(game)),
  ]
}

export function controlsOf(game: Game): Control[] {
  if (game.isCramped)
    return game.scene ? [home(game), quit(game)] : [quit(game, 'escape')]
  switch (game.screen.name) {
    case 'home': return homeControls(game)
    case 'records': return recordsControls(game, game.records!)
    case 'playing': return roundControls(game, game.round!)
    case 'over': return overControls(game)
    case 'replay': return replayControls(game, game.replay!)
    case 'exit': return []
  }
}

/** What the foot of the screen says before the controls. */
export function noteOf({ screen, round, isCramped }: Game): string | null {
  return screen.name === 'playing' && round!.isPaused && !isCramped ? 'Paused' : null
}

/** Does what a key means now, and says whether it meant anything. */
export function press(game: Game, key: Key): boolean {
  const meant = controlsOf(game).find(({ keys }) => keys.includes(key))
  meant?.run(key)
  return meant !== undefined
}
