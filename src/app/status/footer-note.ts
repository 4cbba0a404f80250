import { isLog } from '../../records/game-log.ts'
import { deleteQuestion } from '../records/deleting.ts'
import { logNews } from '../result/log-wording.ts'
import type { Live } from '../live/model.ts'
import { isGameScreen } from '../screen.ts'
import type { GameModel, Replay, Round } from '../model.ts'
import { type Remark, remark } from '../words.ts'

function roundNote({ phase, isOverdue }: Round): Remark | null {
  if (isOverdue)
    return remark('Waiting for a bot\'s move', 'Waiting')
  if ('isReverseRefused' in phase)
    return remark('No turning back')
  if (phase.name === 'countdown')
    return remark(`Get ready: ${phase.count}`)
  if (phase.name === 'paused')
    return phase.problem ? remark(`Paused: ${phase.problem}`, 'No move came') : remark('Paused')
  return null
}

/** What the others are doing, or `null` if the round's usual note will do. */
function liveNote(live: Live, { phase, steeredSeats }: Round): Remark | null {
  if (!live.isHost && live.isConnecting)
    return remark('Reconnecting to the host...', 'Reconnecting...')
  if (phase.name === 'paused' && phase.waitingFor)
    return remark(`Waiting for ${phase.waitingFor} to reconnect`, `Waiting for ${phase.waitingFor}`)
  if (phase.name === 'paused' && phase.by)
    return remark(`Paused by ${phase.by}`)
  if (phase.name === 'over' && !live.isHost)
    return remark('Waiting for the host')
  return steeredSeats.length === 0 ? remark('You watch this match', 'Watching') : null
}

function replayNote({ record, engine, firstTick, isPlaying }: Replay): Remark | null {
  if (!isLog(record) || isPlaying)
    return null
  if (engine.ticks === firstTick && record.warnings.length > 0)
    return remark(record.warnings[0])
  return logNews(record, engine.ticks)
}

/** What the footer says before the controls. */
export function noteOf({ screen, notice, records, round, replay, live, frontEnd }: GameModel): Remark | null {
  if (frontEnd.isCramped || notice)
    return frontEnd.isCramped ? null : notice
  if (screen.name === 'records' && records?.isAsking)
    return deleteQuestion(records.chosen!)
  if (screen.name === 'replay' && replay)
    return replayNote(replay)
  const aboutOthers = live && round && isGameScreen(screen) ? liveNote(live, round) : null
  return aboutOthers ?? (screen.name === 'playing' && round ? roundNote(round) : null)
}
