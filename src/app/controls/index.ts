import { helpPages, type HelpSection } from '../help/pages.ts'
import type { GameModel, Round } from '../model.ts'
import { type HelpScreen, isGameScreen, type Screen } from '../screen.ts'
import { homeOrMap, overControls, playControls, replayControls, steeringIn, watchControls } from './boards.ts'
import { type Control, quit, quitOrEscape } from './control.ts'
import { homeControls } from './home.ts'
import { type Key, nameOf } from './keys.ts'
import { liveRoundControls, lobbyControls, toLobbyOrLeave, typeName } from './live.ts'
import { campaignControls, helpControls } from './menus.ts'
import { importControls, recordsControls } from './records.ts'

export type { Control, Key }

/** A confirmation counts only after this long without a key, so pasted text and held keys cannot give one. */
const READING_MS = 400

function roundControls(game: GameModel, round: Round, isOver: boolean): Control[] {
  if (game.live && !round.isAutopilot)
    return liveRoundControls(game, game.live, round)
  if (isOver)
    return overControls(game, round)
  return round.isAutopilot ? watchControls(game, round) : playControls(game, round)
}

function screenControls(game: GameModel, screen: Screen): Control[] {
  if (game.frontEnd.isCramped && game.scene)
    return [game.live ? toLobbyOrLeave(game, game.live) : homeOrMap(game), quit(game)]
  if (game.frontEnd.isCramped)
    return [quitOrEscape(game)]
  switch (screen.name) {
    case 'home': return homeControls(game)
    case 'campaign': return campaignControls(game, game.campaign!)
    case 'records': return recordsControls(game, game.records!)
    case 'import': return importControls(game)
    case 'lobby': return lobbyControls(game, game.live!)
    case 'playing':
    case 'over': return roundControls(game, game.round!, screen.name === 'over')
    case 'replay': return replayControls(game, game.replay!)
    case 'help': return helpControls(game, screen, helpOf(game, screen).length)
    case 'exit': return []
  }
}

/** A screen's controls. In a game, the steering keys are removed from all other controls, even after a crash. */
export function controlsOf(game: GameModel, screen = game.screen): Control[] {
  const controls = screenControls(game, screen).filter(({ id }) => id !== 'quit' || !game.frontEnd.isStandalone)
  if (!isGameScreen(screen) || !game.round || game.round.isAutopilot)
    return controls
  const steering = steeringIn(game, game.round)
  return controls.map((command) => {
    const keys = command.keys.filter(key => !steering.has(key))
    return command.id === 'steer' ? command : { ...command, keys, name: nameOf(keys[0]) }
  })
}

/** The pages of the help, which lists the controls of the screen beneath it. */
export function helpOf(game: GameModel, { back }: HelpScreen): HelpSection[][] {
  return helpPages(game, back, controlsOf(game, back))
}

/** Runs the control that has this key now, or else its `alias`. Returns `false` if no control has either. */
export function press(game: GameModel, key: Key, alias = key): boolean {
  const controls = controlsOf(game)
  const meant = controls.find(({ keys }) => keys.includes(key)) ?? controls.find(({ keys }) => keys.includes(alias))
  const quietMs = game.noteKey()
  if (meant?.isConfirmation && quietMs < READING_MS)
    return true
  game.notice = null
  meant?.run(meant.keys.includes(key) ? key : alias)
  return meant !== undefined
}

/** Whether Esc only pauses or goes back now. A terminal may take the start of a slow arrow key for Esc. */
export function isEscapeHarmless(game: GameModel): boolean {
  return !controlsOf(game).some(({ id, keys }) => (id === 'quit' || id === 'leave') && keys.includes('escape'))
}

/** A paste on Home opens the code in it, and elsewhere it can be a path or a name. It never acts as keys. */
export function paste(game: GameModel, text: string): void {
  if (game.screen.name === 'home')
    game.sharing.openCode(text)
  else if (game.screen.name === 'import')
    game.backups.importPath(text)
  else
    typeName(game, text.trim())
}
