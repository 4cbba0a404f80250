import { type Key, nameOf } from '../keys.ts'
import type { GameModel, Round } from '../model.ts'
import { isGameScreen } from '../screen.ts'
import { homeOrMap, overControls, playControls, replayControls, steeringIn, watchControls } from './boards.ts'
import { type Control, quit, quitOrEscape } from './control.ts'
import { homeControls } from './home.ts'
import { campaignControls, helpControls, recordsControls } from './menus.ts'

export type { Control, Key }

function roundControls(game: GameModel, round: Round): Control[] {
  return round.isAutopilot ? watchControls(game, round) : playControls(game, round)
}

function screenControls(game: GameModel): Control[] {
  if (game.isCramped)
    return game.scene ? [homeOrMap(game), quit(game)] : [quitOrEscape(game)]
  switch (game.screen.name) {
    case 'home': return homeControls(game)
    case 'campaign': return campaignControls(game, game.campaign!)
    case 'records': return recordsControls(game, game.records!)
    case 'playing': return roundControls(game, game.round!)
    case 'over': return overControls(game, game.round!)
    case 'replay': return replayControls(game, game.replay!)
    case 'help': return helpControls(game, game.screen)
    case 'exit': return []
  }
}

/** On a board that is being played, a steering key does nothing else, even if it comes just after a crash. */
export function controlsOf(game: GameModel): Control[] {
  const controls = screenControls(game).filter(({ id }) => id !== 'quit' || !game.isStandalone)
  if (!isGameScreen(game.screen) || !game.round || game.round.isAutopilot)
    return controls
  const steering = steeringIn(game, game.round)
  return controls.map((command) => {
    const keys = command.keys.filter(key => !steering.has(key))
    return command.id === 'steer' ? command : { ...command, keys, name: nameOf(keys[0]) }
  })
}

/** Does what a key means now, and says whether it meant anything. */
export function press(game: GameModel, key: Key): boolean {
  const meant = controlsOf(game).find(({ keys }) => keys.includes(key))
  game.notice = null
  meant?.run(key)
  return meant !== undefined
}

/** A paste on Home opens the code in it. Anywhere else it is ignored, so that it cannot end a game. */
export function paste(game: GameModel, text: string): void {
  if (game.screen.name === 'home')
    game.openCode(text)
}
