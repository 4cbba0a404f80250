import { isLog } from '../../records/game-log.ts'
import type { Live } from '../live/model.ts'
import type { GameModel, Replay, Round } from '../model.ts'
import { deleteQuestion } from '../records/deleting.ts'
import { logNews } from '../result/log-wording.ts'
import { isGameScreen } from '../screen.ts'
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
function liveNote(live: Live, { phase, steeredSeats }: Round, isRoomy: boolean): Remark | null {
  if (!live.isHost && live.isConnecting)
    return remark('Reconnecting to the host...', 'Reconnecting...')
  if (phase.name === 'paused' && phase.waitingFor)
    return remark(`Waiting for ${phase.waitingFor} to reconnect`, `Waiting for ${phase.waitingFor}`)
  if (live.isHost && live.news)
    return remark(live.news)
  if (phase.name === 'paused' && phase.by)
    return remark(`Paused by ${phase.by}`)
  if (live.isHost) {
    const link = phase.name === 'over' && isRoomy && live.invitation?.link
    return link ? remark(`Join at ${link}`, link) : null
  }
  if (steeredSeats.length === 0)
    return remark('You play in the next match', 'You play next')
  return phase.name === 'over' ? remark('Waiting for the host') : null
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
  if (live?.question)
    return remark(live.question.text)
  if (screen.name === 'lobby' && live?.isHost && live.news)
    return remark(live.news)
  const aboutOthers = live && round && isGameScreen(screen) ? liveNote(live, round, frontEnd.isRoomy) : null
  return aboutOthers ?? (screen.name === 'playing' && round ? roundNote(round) : null)
}
