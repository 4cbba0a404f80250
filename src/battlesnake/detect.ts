// What is needed before a file is read as a log. It is apart from read.ts, which the command loads only for a log.
import { RecordError } from '../records/record.ts'

/** The limit for a Battlesnake request or log. A record has a lower one. */
export const MAX_LOG_BYTES = 32 * 1024 * 1024

/** Whether a text has a field of a ladder game, and no request. */
export function isLadderGame(text: string): boolean {
  return /"(?:[Ff]rames|LastFrame)"\s*:/.test(text) && !/"board"\s*:\s*\{/.test(text)
}

/** Whether a text has a field of a Battlesnake request, log or ladder game, and is not a record. */
export function isOfficial(text: string): boolean {
  return (/"(?:board|ruleset)"\s*:/.test(text) || isLadderGame(text)) && !/"format"\s*:\s*"temir-sg"/.test(text)
}

export function checkLogSize(bytes: number): void {
  if (bytes > MAX_LOG_BYTES)
    throw new RecordError('The file is over 32 MB, which is too large for a Battlesnake log.')
}
