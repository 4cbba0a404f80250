// The worker in which a hard or expert rival thinks, so that keys and drawing never wait for it.
// It runs the page's own script, which saves a second copy of the engine and the rivals. So no module of the
// standalone game may need the document while it loads.
import type { RivalLevel } from '../../bots/level.ts'
import { createRival } from '../../bots/rivals/index.ts'
import { Match } from '../../engine/match/match.ts'
import type { MatchOptions, MatchPosition } from '../../engine/match/types.ts'

/** A message to the worker. It comes with a port for the answer, which is a direction. */
interface RivalQuestion {
  options: MatchOptions
  position: MatchPosition
  seat: number
  level: RivalLevel
}

export const isRivalWorker = typeof document === 'undefined'
let scriptAddress: string | undefined

export function startRivalWorker(): Worker {
  // The page's script is a module, which runs in strict mode.
  const script = ['"use strict";', document.querySelector('#script')!.textContent]
  scriptAddress ??= URL.createObjectURL(new Blob(script, { type: 'text/javascript' }))
  return new Worker(scriptAddress)
}

export function answerRivalQuestions(): void {
  onmessage = ({ data: { options, position, seat, level }, ports: [reply] }: MessageEvent<RivalQuestion>) => {
    reply.postMessage(createRival(level)(new Match(options, position), seat))
  }
}
