import { HELP_PAGES } from './help.ts'
import { COMMAND_KEYS, type Key, nameOf, steeringOf } from './keys.ts'
import type { Entry, Game, Pace, Records, Replay, Round } from './model.ts'
import { type HelpScreen, isGameScreen } from './screen.ts'

export type { Key }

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

const PAGE = 10

type Move = (sign: 1 | -1) => void

function control(keys: readonly Key[], label: string | null, run: (key: Key) => void): Control {
  return { keys, name: nameOf(keys[0]), label, run }
}

/** A control for two opposite moves: `move` gets -1 for the keys in `back`, and 1 for those in `forth`. */
function pair(back: Key[], forth: Key[], name: string, label: string | null, move: Move): Control {
  return { ...control([...back, ...forth], label, key => move(back.includes(key) ? -1 : 1)), name }
}

const minor = (base: Control): Control => ({ ...base, isMinor: true })
const unlisted = (base: Control): Control => ({ ...base, label: null })
const upDown = (label: string, move: Move) => pair(['up', 'k', '8'], ['down', 'j', '2'], '↑↓', label, move)
const leftRight = (label: string, move: Move) => pair(['left', 'h', '4'], ['right', 'l', '6'], '←→', label, move)

function home(game: Game, ...others: Key[]): Control {
  return control([...COMMAND_KEYS.home, ...others], 'home', () => game.open({ name: 'home' }))
}

function quit(game: Game, ...others: Key[]): Control {
  return control(['q', ...others, 'ctrl+c'], 'quit', game.quit)
}

function quitOrEscape(game: Game): Control {
  return game.canQuitByEscape ? quit(game, 'escape') : quit(game)
}

function help(game: Game): Control {
  return minor(control(COMMAND_KEYS.help, 'help', () => {
    if (game.scene?.intervalMs)
      game.pause()
    game.open({ name: 'help', page: 0, back: game.screen })
  }))
}

function paceControl({ faster, slower }: Pace): Control {
  return pair(['-', '_'], ['+', '='], '+-', 'pace', sign => sign > 0 ? faster() : slower())
}

function homeControls(game: Game): Control[] {
  const { entryAtCursor: entry, moveCursor, cycle } = game.menu
  const ofRow = entry
    ? [control(['enter'], 'open', () => game.enter(entry.name)), minor(control(['s'], 'start', game.start))]
    : [leftRight('set', cycle), control(['enter', 's'], 'start', game.start)]
  const shortcuts = Object.entries(ENTRY_KEYS)
    .map(([name, key]) => control([key], null, () => game.enter(name as Entry['name'])))
  return [minor(upDown('pick', moveCursor)), ...ofRow, ...shortcuts, help(game), quitOrEscape(game)]
}

function recordsControls(game: Game, { cursor, chosen, choose }: Records): Control[] {
  const leaving = [home(game, 'escape'), minor(quit(game))]
  if (!chosen)
    return leaving
  return [
    minor(upDown('pick', sign => choose(cursor + sign))),
    pair(['pageup'], ['pagedown'], 'PgUp/PgDn', null, sign => choose(cursor + sign * PAGE)),
    pair(['home'], ['end'], 'Home/End', null, sign => choose(sign * Infinity)),
    control(['v', 'enter'], 'replay', game.replayChosen),
    control(['r'], 'race', game.raceChosen),
    ...(chosen.cause === null ? [control(['c'], 'continue', game.continueChosen)] : []),
    ...leaving,
  ]
}

function roundControls(game: Game, round: Round): Control[] {
  const steering = steeringOf(game.menu.keys)
  const guide = round.isAutopilot
    ? paceControl(round.pace)
    : { ...control([...steering.keys()], 'steer', key => round.steer(steering.get(key)!)), name: 'arrows' }
  const pause = control(COMMAND_KEYS.pause, 'pause', round.pause)
  if (round.isRunning)
    return [guide, pause, ...(round.isAutopilot ? [home(game)] : []), help(game), quit(game)]
  const start = control(['enter'], 'start', round.go)
  const again = minor(control(COMMAND_KEYS.again, 'again', game.playAgain))
  const standing = round.isPaused
    ? [minor(guide), control(COMMAND_KEYS.pause, 'go on', round.unpause), unlisted(start), again]
    : [round.isReverseRefused ? minor(guide) : guide, start, unlisted(pause)]
  return [...standing, minor(home(game)), help(game), quit(game)]
}

function overControls(game: Game): Control[] {
  return [
    control(['enter', ...COMMAND_KEYS.again], 'again', game.playAgain),
    control(COMMAND_KEYS.replay, 'replay', game.replayEnding),
    game.canQuitByEscape ? home(game) : home(game, 'escape'),
    help(game),
    minor(quitOrEscape(game)),
  ]
}

function replayControls(game: Game, replay: Replay): Control[] {
  const { isPlaying } = replay
  const step = pair([','], ['.'], ',.', 'step', replay.stepBy)
  const pace = paceControl(replay.pace)
  return [
    control(['p', 'space', 'enter'], isPlaying ? 'pause' : 'play', isPlaying ? replay.pause : replay.play),
    leftRight('seek', replay.skip),
    ...(isPlaying ? [minor(step), pace] : [step, minor(pace)]),
    control(['home'], null, () => replay.seek(0)),
    control(['e', 'end'], 'end', replay.playEnding),
    control(['m', 'escape'], 'back', game.goBack),
    help(game),
    minor(quit(game)),
  ]
}

function helpControls(game: Game, screen: HelpScreen): Control[] {
  const pages = HELP_PAGES.length
  const turn: Move = sign => game.open({ ...screen, page: (screen.page + sign + pages) % pages })
  const back = control(['escape', 'enter', 'm', ...COMMAND_KEYS.help], 'back', game.goBack)
  return [...(game.isRoomy ? [] : [leftRight('page', turn)]), back, quit(game)]
}

function screenControls(game: Game): Control[] {
  if (game.isCramped)
    return game.scene ? [home(game), quit(game)] : [quitOrEscape(game)]
  switch (game.screen.name) {
    case 'home': return homeControls(game)
    case 'records': return recordsControls(game, game.records!)
    case 'playing': return roundControls(game, game.round!)
    case 'over': return overControls(game)
    case 'replay': return replayControls(game, game.replay!)
    case 'help': return helpControls(game, game.screen)
    case 'exit': return []
  }
}

/** On the player's board a key that steers does nothing else, also when it lands just after a crash. */
export function controlsOf(game: Game): Control[] {
  const controls = screenControls(game)
  if (!isGameScreen(game.screen) || game.round!.isAutopilot)
    return controls
  const steering = steeringOf(game.menu.keys)
  return controls.map((command) => {
    const keys = command.keys.filter(key => !steering.has(key))
    return command.label === 'steer' ? command : { ...command, keys, name: nameOf(keys[0]) }
  })
}

/** What the foot of the screen says before the controls. */
export function noteOf({ screen, round, isCramped }: Game): string | null {
  if (screen.name !== 'playing' || isCramped)
    return null
  if (round!.isReverseRefused)
    return 'No turning back'
  return round!.isPaused ? 'Paused' : null
}

/** Does what a key means now, and says whether it meant anything. */
export function press(game: Game, key: Key): boolean {
  const meant = controlsOf(game).find(({ keys }) => keys.includes(key))
  meant?.run(key)
  return meant !== undefined
}
