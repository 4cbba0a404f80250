// Writes a game as `battlesnake play --output` does: the game, a request for each turn, the result.
import { roundWinner } from '../modes/series.ts'
import { Playback } from '../records/playback.ts'
import { type GameRecord, RecordError, toAsciiJson } from '../records/record.ts'
import { MAX_LOG_BYTES } from './detect.ts'
import { type OfficialGame, readLog, resultLine } from './log.ts'
import { type GameDetails, toBattlesnake } from './state.ts'

/** `seat` is `you` in every request. */
export function* linesOfRecord(record: GameRecord, seat: number, details: GameDetails): Generator<unknown> {
  if (!record.match)
    throw new RecordError('A Battlesnake log holds only a match, and that is a solo game.')
  const playback = new Playback(record)
  const requestFor = (you: number) => toBattlesnake(playback.game, you, details)
  yield requestFor(seat).game
  do yield requestFor(seat)
  while (playback.step())
  const winner = record.cause === 'draw' ? null : roundWinner(playback.game)
  if (record.cause !== null && record.cause !== 'quit')
    yield resultLine(winner === null ? undefined : requestFor(winner).you, playback.game.snakes.length)
}

export function linesOfGame({ requests, result, contradiction }: OfficialGame): unknown[] {
  const { game } = requests[0]
  return [game && { ...game, contradiction }, ...requests, result].filter(Boolean)
}

/** Throws a `RecordError` for a log that we could not read again. */
export function logText(lines: Iterable<unknown>): string {
  let text = ''
  for (const line of lines) {
    text += toAsciiJson(line)
    if (text.length > MAX_LOG_BYTES)
      throw new RecordError('That game would be over 32 MB, which is too large for a Battlesnake log.')
  }
  readLog(text)
  return text
}
