// The worker in which a hard or expert rival thinks, so that keys and drawing never wait for it.
// The bundle holds a second copy of all that this file imports, so it imports little.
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

onmessage = ({ data: { options, position, seat, level }, ports: [reply] }: MessageEvent<RivalQuestion>) => {
  reply.postMessage(createRival(level)(new Match(options, position), seat))
}
