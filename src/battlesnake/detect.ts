// What is needed before a file is read as a log. It is apart from log.ts, which the command loads only for a log.
import { RecordError } from '../records/record.ts'

/** The limit for a Battlesnake request or log. A record has a lower one. */
export const MAX_LOG_BYTES = 32 * 1024 * 1024

/** Whether a text has a field of a Battlesnake request or log, and is not a record. */
export function isOfficial(text: string): boolean {
  return /"(?:board|ruleset)"\s*:/.test(text) && !/"format"\s*:\s*"temir-sg"/.test(text)
}

export function checkLogSize(bytes: number): void {
  if (bytes > MAX_LOG_BYTES)
    throw new RecordError('The file is over 32 MB, which is too large for a Battlesnake log.')
}
