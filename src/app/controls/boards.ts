// The keys of the screens that show a board.
import type { GameModel, Pace, PlayedRound, Replay, Round, WatchedRound } from '../model.ts'
import { isUnderWay } from '../round/phase.ts'
import { stageAfter } from '../round/start-game.ts'
import { remark } from '../words.ts'
import {
  type Control, control, help, home, labelled, leftRight, minor, pair, quit, quitOrEscape, unlisted,
} from './control.ts'
import { COMMAND_KEYS, type Key, keySetNames, type Steering, steeringOf } from './keys.ts'

const ASK_TO_QUIT = remark('Press q again to quit')

/** Leads to the campaign's map from a stage, and to Home from any other board. */
export function homeOrMap(game: GameModel, ...others: Key[]): Control {
  const { round } = game
  const stage = round?.setup.stage
  if (!stage || round.isAutopilot)
    return home(game, ...others)
  const toMap = () => game.open({ name: 'campaign', stage: stageAfter(round.record) ?? stage.number })
  return { ...home(game, ...others), label: 'map', run: toMap }
}

function again(game: GameModel): Control {
  return control(COMMAND_KEYS.again, 'again', game.playAgain)
}

function paceControl({ faster, slower }: Pace): Control {
  return pair(['-', '_'], ['+', '='], '+-', 'pace', sign => sign > 0 ? faster() : slower())
}

export function steeringIn({ menu }: GameModel, { steeredSeats }: Round): Map<Key, Steering> {
  return steeringOf(menu.keys, steeredSeats.length)
}

function positionControl(game: GameModel): Control {
  return unlisted(control(['x'], 'JSON', game.exportPosition))
}

export function watchControls(game: GameModel, round: WatchedRound): Control[] {
  const step = control(['.'], 'step', round.stepOnce)
  const pace = paceControl(round.pace)
  const goOn = labelled('go on', control([...COMMAND_KEYS.pause, 'enter'], 'pause', round.unpause))
  const ofPhase = round.phase.name === 'paused'
    ? [unlisted(pace), minor(again(game)), goOn, step, positionControl(game)]
    : [pace, control(COMMAND_KEYS.pause, 'pause', round.pause), unlisted(step)]
  return [...ofPhase, home(game), help(game), quit(game)]
}

export function steerControl(game: GameModel, round: PlayedRound): Control {
  const steering = steeringIn(game, round)
  const people = round.steeredSeats.length
  return {
    ...control([...steering.keys()], 'steer', key => round.steer(steering.get(key)!)),
    name: people > 1 ? keySetNames(game.menu.keys).slice(0, people).join('/') : 'arrows',
    isMinor: people > 1,
  }
}

/** `q` is beside `w` and `a`, so pressing it once by mistake must not end a game that several people share. */
export function carefulQuit(game: GameModel, round: Round, base: Control): Control {
  const isConfirmed = (round.phase.name === 'paused' && !game.live) || game.notice === ASK_TO_QUIT
  function run(key: Key): void {
    if (key !== 'q' || isConfirmed || (round.steeredSeats.length < 2 && !game.live))
      return base.run(key)
    game.pause()
    game.notice = ASK_TO_QUIT
  }
  return { ...base, run }
}

export function playControls(game: GameModel, round: PlayedRound): Control[] {
  const { phase } = round
  const steer = steerControl(game, round)
  const pause = control(COMMAND_KEYS.pause, 'pause', round.pause)
  if (isUnderWay(phase))
    return [phase.name === 'countdown' ? minor(steer) : steer, pause, help(game), carefulQuit(game, round, quit(game))]
  const start = control(['enter'], 'start', round.go)
  const ofPhase = phase.name === 'waiting'
    ? [phase.isReverseRefused ? minor(steer) : steer, start, unlisted(pause)]
    : [minor(steer), { ...pause, label: 'go on', run: round.unpause }, unlisted(start), minor(again(game))]
  return [...ofPhase, minor(homeOrMap(game)), help(game), quit(game)]
}

/** Enter goes on: to the next stage, the next round or another game. */
export function overControls(game: GameModel, round: Round): Control[] {
  const nextStage = round.isAutopilot ? null : stageAfter(round.record)
  const onward = nextStage
    ? [control(['enter'], 'next', () => game.playStage(nextStage)), minor(again(game))]
    : [control(['enter', ...COMMAND_KEYS.again], round.hasNextRound ? 'next' : 'again', game.playAgain)]
  return [
    ...onward,
    minor(control(COMMAND_KEYS.replay, 'replay', game.replayEnding)),
    // A game from a position has no code to share.
    ...round.setup.position ? [] : [control(COMMAND_KEYS.share, 'share', game.sharing.shareResult)],
    game.frontEnd.isBrowser ? homeOrMap(game, 'escape') : homeOrMap(game),
    help(game),
    minor(carefulQuit(game, round, quitOrEscape(game))),
  ]
}

export function replayControls(game: GameModel, replay: Replay): Control[] {
  const { isPlaying } = replay
  const step = pair([','], ['.'], ',.', 'step', replay.stepBy)
  const pace = paceControl(replay.pace)
  const pause = control(['p', 'space', 'enter'], 'pause', replay.pause)
  return [
    isPlaying ? pause : { ...pause, label: 'play', run: replay.play },
    leftRight('seek', replay.skip),
    ...(isPlaying ? [minor(step), pace] : [step, minor(pace)]),
    unlisted(control(['home'], 'rewind', () => replay.seek(0))),
    control(['e', 'end'], 'end', replay.playEnding),
    positionControl(game),
    control(['m', 'escape'], 'back', game.goBack),
    help(game),
    minor(quit(game)),
  ]
}
