import { isLog } from '../../records/game-log.ts'
import { deleteQuestion } from '../records/deleting.ts'
import { logEnding } from '../result/log-wording.ts'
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

function replayNote({ record, engine, firstTick, lastTick, isPlaying }: Replay): Remark | null {
  if (!isLog(record) || isPlaying)
    return null
  if (engine.ticks === firstTick && record.warnings.length > 0)
    return remark(record.warnings[0])
  return engine.ticks === lastTick ? logEnding(record) : null
}

/** What the footer says before the controls. */
export function noteOf({ screen, notice, records, round, replay, isCramped }: GameModel): Remark | null {
  if (isCramped || notice)
    return isCramped ? null : notice
  if (screen.name === 'records' && records?.isAsking)
    return deleteQuestion(records.chosen!)
  if (screen.name === 'replay' && replay)
    return replayNote(replay)
  return screen.name === 'playing' && round ? roundNote(round) : null
}
