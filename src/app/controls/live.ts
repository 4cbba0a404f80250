// The keys of the lobby and of a live round.
import type { Hosting, Live } from '../live/model.ts'
import { MAX_PLAYER_NAME } from '../live/names.ts'
import type { GameModel, PlayedRound } from '../model.ts'
import { carefulQuit, steerControl } from './boards.ts'
import {
  confirmation, type Control, control, help, labelled, leftRight, minor, quit, unlisted, upDown,
} from './control.ts'
import { COMMAND_KEYS } from './keys.ts'

/** Leaving ends the player's part in the match, so Esc, which is beside the steering keys, does not do it. */
function leave(game: GameModel): Control {
  return control(COMMAND_KEYS.home, 'leave', () => game.open({ name: 'home' }))
}

export function toLobbyOrLeave(game: GameModel, live: Live): Control {
  return live.isHost ? control(COMMAND_KEYS.home, 'lobby', live.returnToLobby) : leave(game)
}

/** Adds text to the name that is being typed in a terminal. Returns `false` if none is, or the text is a command. */
export function typeName({ live, screen }: GameModel, text: string): boolean {
  if (screen.name !== 'lobby' || !live || live.draftName === null || !/^\P{Cc}+$/u.test(text))
    return false
  live.draftName = [...live.draftName + text].slice(0, MAX_PLAYER_NAME).join('')
  return true
}

function namingControls(live: Live, draft: string): Control[] {
  function finish(): void {
    live.rename(draft)
    live.draftName = null
  }
  return [
    control(['enter'], 'done', finish),
    control(['escape'], 'cancel', () => { live.draftName = null }),
    unlisted(control(['backspace'], 'erase', () => { live.draftName = [...draft].slice(0, -1).join('') })),
  ]
}

function hostingControls(hosting: Hosting): Control[] {
  return [
    minor(upDown('pick', hosting.moveCursor)),
    hosting.chosenGuest
      ? control(['d', 'delete'], 'remove', hosting.removeGuest)
      : minor(leftRight('set', hosting.changeSetting)),
    control(['enter'], 'start', hosting.startMatch),
    ...hosting.hasOtherAddresses ? [minor(control(['a'], 'address', hosting.showNextAddress))] : [],
  ]
}

export function lobbyControls(game: GameModel, live: Live): Control[] {
  if (live.draftName !== null)
    return namingControls(live, live.draftName)
  // A browser has a text field for the name.
  const canRename = !game.frontEnd.isBrowser && live.players.length > 0
  const leaving = { ...leave(game), keys: [...COMMAND_KEYS.home, 'escape'] }
  return [
    ...live.isHost ? hostingControls(live) : [],
    ...canRename ? [control(['n'], 'name', () => { live.draftName = '' })] : [],
    // The same keys lead here, from a round or the help. One press too many must not send all the guests away.
    live.isHost ? confirmation(leaving) : leaving,
    help(game),
    minor(quit(game)),
  ]
}

export function liveRoundControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const { phase } = round
  const steer = round.steeredSeats.length > 0 ? [minor(steerControl(game, round))] : []
  const pause = control(COMMAND_KEYS.pause, 'pause', round.pause)
  if (phase.name !== 'paused')
    return [...steer, pause, help(game), carefulQuit(game, round, quit(game))]
  const goOn = labelled('go on', control([...pause.keys, 'enter'], 'pause', round.unpause))
  // Only the host can go on without a guest that has dropped.
  const canGoOn = live.isHost || !(phase.waitingFor || live.isConnecting)
  // Someone else may have paused just as this player steered, so a slip onto q is still likely.
  const quitting = carefulQuit(game, round, quit(game))
  return [...steer, ...canGoOn ? [goOn] : [], minor(toLobbyOrLeave(game, live)), help(game), minor(quitting)]
}

/** Only the host goes on, to the next round or to a new match. */
export function liveOverControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const onward = round.hasNextRound
    ? control(['enter'], 'next', game.playAgain)
    : live.isHost && control(['enter'], 'again', live.startMatch)
  return [
    ...live.isHost && onward ? [onward] : [],
    minor(control(COMMAND_KEYS.replay, 'replay', game.replayEnding)),
    minor(control(COMMAND_KEYS.share, 'share', game.sharing.shareResult)),
    toLobbyOrLeave(game, live),
    help(game),
    minor(carefulQuit(game, round, quit(game))),
  ]
}
