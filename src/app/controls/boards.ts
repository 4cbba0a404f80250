// The keys of the screens that show a board.
import { COMMAND_KEYS, type Key, keySetNames, type Steering, steeringOf } from '../keys.ts'
import type { GameModel, Pace, Replay, Round } from '../model.ts'
import { peopleIn } from '../seats.ts'
import { stageAfter } from '../starts.ts'
import { type Control, control, help, home, leftRight, minor, pair, quit, quitOrEscape, unlisted } from './control.ts'

/** From a stage, the way back is by its map. */
export function homeOrMap(game: GameModel, ...others: Key[]): Control {
  const stage = game.round?.setup.stage
  const toMap = () => game.open({ name: 'campaign', stage: stageAfter(game.round!.record) ?? stage!.number })
  return { ...home(game, ...others), ...(stage && !game.round!.isAutopilot && { label: 'map', run: toMap }) }
}

function again(game: GameModel): Control {
  return control(COMMAND_KEYS.again, 'again', game.playAgain)
}

function paceControl({ faster, slower }: Pace): Control {
  return pair(['-', '_'], ['+', '='], '+-', 'pace', sign => sign > 0 ? faster() : slower())
}

export function steeringIn({ menu, round }: GameModel): Map<Key, Steering> {
  return steeringOf(menu.keys, peopleIn(round!.seats).length)
}

function positionControl(game: GameModel): Control {
  return minor(control(['x'], 'JSON', game.exportPosition))
}

export function watchControls(game: GameModel, round: Round): Control[] {
  const step = control(['.'], 'step', round.stepOnce)
  const ofState = round.isPaused
    ? [control([...COMMAND_KEYS.pause, 'enter'], 'go on', round.unpause), step, positionControl(game)]
    : [paceControl(round.pace), control(COMMAND_KEYS.pause, 'pause', round.pause), unlisted(step)]
  const others = round.isPaused ? [unlisted(paceControl(round.pace)), minor(again(game))] : []
  return [...others, ...ofState, home(game), help(game), quit(game)]
}

export function roundControls(game: GameModel, round: Round): Control[] {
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
export function overControls(game: GameModel, round: Round): Control[] {
  const nextStage = round.isAutopilot ? null : stageAfter(round.record)
  const onward = nextStage
    ? [control(['enter'], 'next', () => game.playStage(nextStage)), again(game)]
    : [control(['enter', ...COMMAND_KEYS.again], round.hasNextRound ? 'next' : 'again', game.playAgain)]
  return [
    ...onward,
    { ...control(COMMAND_KEYS.replay, 'replay', game.replayEnding), isMinor: nextStage !== null },
    game.isBrowser ? homeOrMap(game, 'escape') : homeOrMap(game),
    help(game),
    minor(quitOrEscape(game)),
  ]
}

export function replayControls(game: GameModel, replay: Replay): Control[] {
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
