import { isLadderGame } from './detect.ts'
import { checkFrames, checkGame, parseLadderJson } from './ladder/format.ts'
import { readLadderGame } from './ladder/game.ts'
import { type OfficialGame, readLog } from './log.ts'

/** Reads a request, a log or a saved ladder game. Throws a `RecordError` if it is damaged, or cannot be played. */
export function readOfficialGame(text: string): OfficialGame {
  if (!isLadderGame(text))
    return readLog(text)
  const json = parseLadderJson(text)
  return readLadderGame(checkGame(json), checkFrames(json, 0))
}
