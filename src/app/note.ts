import type { GameModel, Records } from './model.ts'
import { type Remark, remark } from './words.ts'

function deletedBy({ chosen }: Records): string {
  return chosen!.isGhost ? 'your last race' : chosen!.game!.match ? 'one round' : 'this game'
}

/** What the foot of the screen says before the controls. */
export function noteOf({ screen, notice, records, round, isCramped }: GameModel): Remark | null {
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
