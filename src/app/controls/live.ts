// The keys of the lobby and of a live round.
import type { EndReason } from '../../live/connections.ts'
import type { Hosting, Joining, Live, Question } from '../live/model.ts'
import { MAX_PLAYER_NAME } from '../live/names.ts'
import type { GameModel, PlayedRound } from '../model.ts'
import { carefulQuit, steerControl } from './boards.ts'
import {
  confirmation, type Control, control, help, labelled, leftRight, minor, onScreen, quit, unlisted, upDown,
} from './control.ts'
import { COMMAND_KEYS } from './keys.ts'

const WORTH_RETRYING: (EndReason | null)[] = ['full', 'silent', 'guesses', 'replaced']
/** In a round, `d` steers. */
const REMOVE_KEYS = ['x', 'delete']

/** Whether the person at this screen has a snake in a live match that is not over. */
export function isInMatch({ live, round }: GameModel): boolean {
  return Boolean(live && round?.steeredSeats.length && (round.phase.name !== 'over' || round.hasNextRound))
}

/** Leaving ends the player's part in the match, so Esc, which is beside the steering keys, does not do it. */
function leave(game: GameModel, live: Live): Control {
  const onYes = () => game.open({ name: 'home' })
  const ask = () => { live.question = { text: 'Leave the match?', onYes } }
  // A cramped screen has no footer to ask in.
  return control(COMMAND_KEYS.home, 'leave', isInMatch(game) && !game.frontEnd.isCramped ? ask : onYes)
}

export function toLobbyOrLeave(game: GameModel, live: Live): Control {
  return live.isHost ? control(COMMAND_KEYS.home, 'lobby', live.returnToLobby) : leave(game, live)
}

/** Adds text to the name that is being typed in a terminal. Returns `false` if none is, or the text is a command. */
export function typeName({ live, screen }: GameModel, text: string): boolean {
  if (screen.name !== 'lobby' || !live || live.draftName === null || !/^\P{Cc}+$/u.test(text))
    return false
  live.draftName = [...live.draftName + text].slice(0, MAX_PLAYER_NAME).join('')
  return true
}

function namingControls(live: Live, draft: string): Control[] {
  return [
    control(['enter'], 'done', live.finishName),
    control(['escape'], 'cancel', () => { live.draftName = null }),
    unlisted(control(['backspace'], 'erase', () => { live.draftName = [...draft].slice(0, -1).join('') })),
  ]
}

function answerControls(game: GameModel, live: Live, { onYes, onNext }: Question): Control[] {
  const close = () => { live.question = null }
  function agree(): void {
    close()
    onYes()
  }
  return [
    confirmation(control(['y', 'f2'], 'yes', agree)),
    control(['n', 'escape'], 'no', close),
    ...onNext ? [control(REMOVE_KEYS, 'another', onNext)] : [],
    unlisted(quit(game)),
  ]
}

function hostingControls(hosting: Hosting): Control[] {
  return [
    minor(upDown('pick', hosting.moveCursor)),
    hosting.chosenGuest
      ? control(['d', ...REMOVE_KEYS], 'remove', hosting.askToRemove)
      : minor(leftRight('set', hosting.changeSetting)),
    ...hosting.canStart ? [control(['enter'], 'start', hosting.startMatch)] : [],
    ...hosting.invitation?.hasOtherLinks ? [minor(control(['a'], 'address', hosting.showNextLink))] : [],
  ]
}

/** A browser keeps a guest's games under the host's address, where they are out of reach once the host has left. */
export function needsBackup({ frontEnd }: GameModel, { endReason, hasGames }: Joining): boolean {
  return frontEnd.isBrowser && hasGames && ['closed', 'silent', 'removed'].includes(endReason ?? '')
}

function joiningControls(game: GameModel, joining: Joining): Control[] {
  const retry = labelled('try again', control(['enter'], 'retry', joining.retry))
  return [
    ...game.round ? [labelled('watch the match', control(['enter'], 'watch', game.goBack))] : [],
    ...WORTH_RETRYING.includes(joining.endReason) ? [retry] : [],
    ...needsBackup(game, joining) ? [control(['b'], 'backup', game.backups.exportAll)] : [],
  ].map(onScreen)
}

export function lobbyControls(game: GameModel, live: Live): Control[] {
  // A browser has a text field for the name.
  const isTerminal = !game.frontEnd.isBrowser
  if (live.draftName !== null && isTerminal)
    return namingControls(live, live.draftName)
  if (live.question)
    return answerControls(game, live, live.question)
  const leaving = { ...leave(game, live), keys: [...COMMAND_KEYS.home, 'escape'] }
  return [
    ...live.isHost ? hostingControls(live) : joiningControls(game, live),
    ...isTerminal && live.you >= 0 ? [control(['n'], 'name', () => { live.draftName = '' })] : [],
    // The same keys lead here, from a round or the help. One press too many must not send all the guests away.
    live.isHost ? confirmation(leaving) : leaving,
    help(game),
    minor(quit(game)),
  ]
}

/** What a host can do while the snakes stand still, and what someone who only watches can do at any time. */
function sideControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  if (live.isHost)
    return live.hasGuests ? [minor(control(REMOVE_KEYS, 'remove', live.askToRemove))] : []
  const openLobby = () => game.open({ name: 'lobby', back: game.screen })
  return round.steeredSeats.length === 0 ? [control(['n'], 'name', openLobby)] : []
}

function runningControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const canPause = live.isHost || round.steeredSeats.length > 0
  return canPause
    ? [control(COMMAND_KEYS.pause, 'pause', round.pause)]
    : [...sideControls(game, live, round), leave(game, live)]
}

function pausedControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const canGoOn = round.phase.name === 'paused' && round.phase.isOwn
  const goOn = control([...COMMAND_KEYS.pause, 'enter'], 'pause', key => key === 'enter' ? round.go() : round.unpause())
  const leaving = toLobbyOrLeave(game, live)
  return [...canGoOn ? [labelled('go on', goOn), minor(leaving)] : [leaving], ...sideControls(game, live, round)]
}

/** Only the host goes on, to the next round or to a new match. */
function overControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const onward = (hosting: Hosting) => round.hasNextRound
    ? control(['enter'], 'next', game.playAgain)
    : control(['enter'], 'again', hosting.startMatch)
  return [
    ...live.isHost ? [onward(live)] : [],
    minor(control(COMMAND_KEYS.replay, 'replay', game.replayEnding)),
    minor(control(COMMAND_KEYS.share, 'share', game.sharing.shareResult)),
    ...sideControls(game, live, round),
    toLobbyOrLeave(game, live),
  ]
}

export function liveRoundControls(game: GameModel, live: Live, round: PlayedRound): Control[] {
  const { phase } = round
  const steer = round.steeredSeats.length > 0 && phase.name !== 'over' ? [minor(steerControl(game, round))] : []
  if (!live.isHost && live.isStillTyping) {
    const withoutCharacters = (base: Control) => ({ ...base, keys: base.keys.filter(key => key.length > 1) })
    return [...steer, unlisted(quit(game))].map(withoutCharacters)
  }
  if (live.question)
    return answerControls(game, live, live.question)
  const ofPhase = phase.name === 'over' ? overControls : phase.name === 'paused' ? pausedControls : runningControls
  // Someone else may pause just as this player steers, so a slip onto q is likely in any phase.
  return [...steer, ...ofPhase(game, live, round), help(game), minor(carefulQuit(game, round, quit(game)))]
}
