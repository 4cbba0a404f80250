import type { Direction } from '../engine/types.ts'
import type { Game } from '../../composables/useGame.ts'
import { type Entry, ENTRY_KEYS } from '../../composables/useMenu.ts'
import type { Pace } from '../../composables/usePace.ts'
import type { Replay } from '../../composables/useReplay.ts'
import type { Round } from '../../composables/useRound.ts'

/** A character in lower case, or `up`, `down`, `left`, `right`, `enter`, `escape`, `space`, `home`, `end`, `pageup`, `pagedown`. */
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

const STEERING: Record<Key, Direction> = {
  up: 'up', down: 'down', left: 'left', right: 'right',
  w: 'up', s: 'down', a: 'left', d: 'right',
  k: 'up', j: 'down', h: 'left', l: 'right',
}
const PAUSE_KEYS = ['p', 'space', 'escape']
const PAGE = 10

function control(keys: Key[], name: string, label: string | null, run: (key: Key) => void): Control {
  return { keys, name, label, run }
}

function minor(base: Control): Control {
  return { ...base, isMinor: true }
}

/** A control for a pair of opposite moves: `run` gets -1 for the keys in `back`, and 1 for those in `forth`. */
function pair(back: Key[], forth: Key[], name: string, label: string | null, run: (sign: 1 | -1) => void): Control {
  return control([...back, ...forth], name, label, key => run(back.includes(key) ? -1 : 1))
}

const upDown = (label: string, run: (sign: 1 | -1) => void) => pair(['up', 'k'], ['down', 'j'], '↑↓', label, run)
const leftRight = (label: string, run: (sign: 1 | -1) => void) => pair(['left', 'h'], ['right', 'l'], '←→', label, run)
const paceControl = (pace: Pace) => pair(['-', '_'], ['+', '='], '+-', 'pace', sign => sign > 0 ? pace.faster() : pace.slower())
const home = (game: Game, ...others: Key[]) => control(['m', ...others], 'm', 'home', game.goHome)
const quit = (game: Game, ...others: Key[]) => control(['q', ...others], 'q', 'quit', game.quit)

function homeControls(game: Game): Control[] {
  const { menu } = game
  const entry = menu.entryAtCursor.value
  return [
    upDown('pick', menu.moveCursor),
    ...(entry
      ? [control(['enter'], 'Enter', 'open', () => game.enter(entry.name)), minor(control(['s'], 's', 'start', game.start))]
      : [leftRight('set', menu.cycle), control(['enter', 's'], 'Enter', 'start', game.start)]),
    ...Object.entries(ENTRY_KEYS).map(([name, key]) => control([key], key, null, () => game.enter(name as Entry['name']))),
    quit(game, 'escape'),
  ]
}

function recordsControls(game: Game): Control[] {
  const { cursor, chosen, choose } = game.records
  const ofChosen = [
    minor(upDown('pick', sign => choose(cursor.value + sign))),
    pair(['pageup'], ['pagedown'], 'PgUp/PgDn', null, sign => choose(cursor.value + sign * PAGE)),
    pair(['home'], ['end'], 'Home/End', null, sign => choose(sign * Infinity)),
    control(['enter', 'v'], 'v', 'replay', game.replayChosen),
    control(['r'], 'r', 'race', game.raceChosen),
    ...(chosen.value?.cause === null ? [control(['c'], 'c', 'continue', game.continueChosen)] : []),
  ]
  return [...(chosen.value ? ofChosen : []), home(game, 'escape'), minor(quit(game))]
}

function roundControls(game: Game, round: Round): Control[] {
  const guide = round.plan.autopilot
    ? paceControl(round.pace)
    : control(Object.keys(STEERING), 'arrows', 'steer', key => round.steer(STEERING[key]))
  const pause = control(PAUSE_KEYS, 'p', 'pause', round.pause)
  if (round.isPaused.value)
    return [minor(guide), control(PAUSE_KEYS, 'p', 'go on', round.unpause), control(['enter'], 'Enter', null, round.go), home(game), quit(game)]
  if (round.isStarted.value)
    return [guide, pause, quit(game)]
  return [guide, control(['enter'], 'Enter', 'start', round.go), { ...pause, label: null }, minor(home(game)), quit(game)]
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
  const isPlaying = replay.isPlaying.value
  const step = pair([','], ['.'], ',.', 'step', replay.stepBy)
  const pace = paceControl(replay.pace)
  return [
    control(['p', 'space', 'enter'], 'p', isPlaying ? 'pause' : 'play', isPlaying ? replay.pause : replay.play),
    leftRight('seek', replay.skip),
    ...(isPlaying ? [minor(step), pace] : [step, minor(pace)]),
    control(['home'], 'Home', null, () => replay.seek(0)),
    control(['e', 'end'], 'e', 'end', replay.playEnding),
    control(['m', 'escape'], 'm', 'back', game.closeReplay),
    minor(quit(game)),
  ]
}

export function controlsOf(game: Game): Control[] {
  if (game.isCramped.value)
    return game.board.value ? [home(game), quit(game)] : [quit(game, 'escape')]
  switch (game.screen.value) {
    case 'home': return homeControls(game)
    case 'records': return recordsControls(game)
    case 'playing': return roundControls(game, game.round.value!)
    case 'over': return overControls(game)
    case 'replay': return replayControls(game, game.replay.value!)
    case 'exit': return []
  }
}

/** Does what a key means now, and says whether it meant anything. */
export function press(game: Game, key: Key): boolean {
  const meant = controlsOf(game).find(({ keys }) => keys.includes(key))
  meant?.run(key)
  return meant !== undefined
}
