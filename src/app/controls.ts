import { HELP_PAGES } from './help.ts'
import { COMMAND_KEYS, type Key, keySetNames, nameOf, type Steering, steeringOf } from './keys.ts'
import type { Campaign, Entry, Game, Pace, Records, Replay, Round } from './model.ts'
import { type HelpScreen, isGameScreen } from './screen.ts'
import { peopleIn } from './seats.ts'
import { STAGES_IN_A_ROW } from './stage-map.ts'
import { stageAfter } from './starts.ts'
import { LOG_TAB } from './tables.ts'
import { type Remark, remark } from './words.ts'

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

export const ENTRY_KEYS: Record<Entry['name'], Key> = {
  continue: 'c', daily: 'd', campaign: 'a', versus: 'v', records: 'g', watch: 'b',
}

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

/** From a stage, the way back is by its map. */
function homeOrMap(game: Game, ...others: Key[]): Control {
  const { stage } = game.round!.setup
  const toMap = () => game.open({ name: 'campaign', stage: stageAfter(game.round!.record) ?? stage!.number })
  return { ...home(game, ...others), ...(stage && !game.round!.isAutopilot && { label: 'map', run: toMap }) }
}

function quit(game: Game, ...others: Key[]): Control {
  return control(['q', ...others, 'ctrl+c'], 'quit', game.quit)
}

function quitOrEscape(game: Game): Control {
  return game.canQuitByEscape ? quit(game, 'escape') : quit(game)
}

function help(game: Game): Control {
  return minor(control(COMMAND_KEYS.help, 'help', () => {
    if (game.round?.isRunning || game.replay?.isPlaying)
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

function campaignControls(game: Game, { chosen, newestOpen, choose }: Campaign): Control[] {
  const steps = { up: -STAGES_IN_A_ROW, down: STAGES_IN_A_ROW, left: -1, right: 1 }
  const ways = steeringOf('')
  return [
    { ...control([...ways.keys()], 'pick', key => choose(chosen + steps[ways.get(key)!.direction])), name: '↑↓←→' },
    ...(chosen <= newestOpen ? [control(['enter', 's'], 'play', () => game.playStage(chosen))] : []),
    home(game, 'escape'),
    minor(quit(game)),
  ]
}

function recordsControls(game: Game, records: Records): Control[] {
  const { tab, cursor, chosen, choose, showTab } = records
  const keep = () => { records.isAsking = false }
  if (records.isAsking)
    return [control(['y'], 'yes', game.deleteChosen), control(['n', 'escape'], 'no', keep), unlisted(quit(game))]
  const isOwn = chosen?.game && !chosen.isGhost
  const ofRow = [
    control(['v', 'enter'], 'replay', game.replayChosen),
    control(['r'], 'race', game.raceChosen),
    ...(isOwn && chosen.game!.cause === null ? [control(['c'], 'continue', game.continueChosen)] : []),
    control(['x'], 'export', game.exportChosen),
    control(['d', 'delete'], 'delete', () => { records.isAsking = true }),
  ]
  return [
    minor(upDown('pick', sign => choose(cursor + sign))),
    leftRight('page', sign => showTab(tab + sign)),
    pair(['pageup'], ['pagedown'], 'PgUp/PgDn', null, sign => choose(cursor + sign * PAGE)),
    pair(['home'], ['end'], 'Home/End', null, sign => choose(sign * Infinity)),
    control(['g'], tab === LOG_TAB ? 'top' : 'log', () => showTab(tab === LOG_TAB ? 0 : LOG_TAB)),
    ...(chosen?.game ? ofRow : []),
    home(game, 'escape'),
    minor(quit(game)),
  ]
}

function steeringIn({ menu, round }: Game): Map<Key, Steering> {
  return steeringOf(menu.keys, peopleIn(round!.seats).length)
}

function positionControl(game: Game): Control {
  return minor(control(['x'], 'JSON', game.exportPosition))
}

function watchControls(game: Game, round: Round): Control[] {
  const step = control(['.'], 'step', round.stepOnce)
  const ofState = round.isPaused
    ? [control([...COMMAND_KEYS.pause, 'enter'], 'go on', round.unpause), step, positionControl(game)]
    : [paceControl(round.pace), control(COMMAND_KEYS.pause, 'pause', round.pause), unlisted(step)]
  const others = round.isPaused ? [unlisted(paceControl(round.pace)), minor(again(game))] : []
  return [...others, ...ofState, home(game), help(game), quit(game)]
}

function again(game: Game): Control {
  return control(COMMAND_KEYS.again, 'again', game.playAgain)
}

function roundControls(game: Game, round: Round): Control[] {
  const steering = steeringIn(game)
  const people = peopleIn(round.seats).length
  const guide = {
    ...control([...steering.keys()], 'steer', key => round.steer(steering.get(key)!)),
    name: people > 1 ? keySetNames(game.menu.keys).slice(0, people).join('/') : 'arrows',
    isMinor: people > 1,
  }
  const pause = control(COMMAND_KEYS.pause, 'pause', round.pause)
  if (round.isRunning)
    return [round.countdown > 0 ? minor(guide) : guide, pause, help(game), quit(game)]
  const start = control(['enter'], 'start', round.go)
  const standing = round.isPaused
    ? [minor(guide), control(COMMAND_KEYS.pause, 'go on', round.unpause), unlisted(start), minor(again(game))]
    : [round.isReverseRefused ? minor(guide) : guide, start, unlisted(pause)]
  return [...standing, minor(homeOrMap(game)), help(game), quit(game)]
}

/** Enter goes on: to the next stage, the next round or another game. */
function overControls(game: Game, round: Round): Control[] {
  const nextStage = round.isAutopilot ? null : stageAfter(round.record)
  const onward = nextStage
    ? [control(['enter'], 'next', () => game.playStage(nextStage)), again(game)]
    : [control(['enter', ...COMMAND_KEYS.again], round.hasNextRound ? 'next' : 'again', game.playAgain)]
  return [
    ...onward,
    { ...control(COMMAND_KEYS.replay, 'replay', game.replayEnding), isMinor: nextStage !== null },
    game.canQuitByEscape ? homeOrMap(game) : homeOrMap(game, 'escape'),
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
    isPlaying ? unlisted(positionControl(game)) : positionControl(game),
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
    case 'campaign': return campaignControls(game, game.campaign!)
    case 'records': return recordsControls(game, game.records!)
    case 'playing': return (game.round!.isAutopilot ? watchControls : roundControls)(game, game.round!)
    case 'over': return overControls(game, game.round!)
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
  const steering = steeringIn(game)
  return controls.map((command) => {
    const keys = command.keys.filter(key => !steering.has(key))
    return command.label === 'steer' ? command : { ...command, keys, name: nameOf(keys[0]) }
  })
}

function deletedBy({ chosen }: Records): string {
  return chosen!.isGhost ? 'your last race' : chosen!.game!.match ? 'one round' : 'this game'
}

/** What the foot of the screen says before the controls. */
export function noteOf({ screen, notice, records, round, isCramped }: Game): Remark | null {
  if (isCramped || notice)
    return isCramped ? null : notice
  if (screen.name === 'records' && records!.isAsking)
    return remark(`Delete ${deletedBy(records!)} for good?`, `Delete ${deletedBy(records!)}?`)
  if (screen.name !== 'playing')
    return null
  if (round!.problem)
    return remark(`Paused: ${round!.problem}`, 'No move came')
  if (round!.isOverdue)
    return remark('Waiting for a bot\'s move', 'Waiting')
  if (round!.isReverseRefused)
    return remark('No turning back')
  if (round!.countdown > 0)
    return remark(`Get ready: ${round!.countdown}`)
  return round!.isPaused ? remark('Paused') : null
}

/** Does what a key means now, and says whether it meant anything. */
export function press(game: Game, key: Key): boolean {
  const meant = controlsOf(game).find(({ keys }) => keys.includes(key))
  game.notice = null
  meant?.run(key)
  return meant !== undefined
}
