import { readFileSync } from 'node:fs'
import { join } from 'node:path'

// Turns 14 to 26 of a royale, as Battlesnake's own command logged it (BattlesnakeOfficial/rules at 87e094e).
// Its snakes are bo, cy and ada. bo is last seen at turn 15 and cy at turn 25, and ada wins.
export const LOG_TEXT = readFileSync(join(import.meta.dirname, '../fixtures/battlesnake-log.jsonl'), 'utf8')

export const logLines = () => LOG_TEXT.trim().split('\n').map(line => JSON.parse(line))
export const requestAt = turn => logLines().find(line => line.turn === turn)
export const textOf = (lines, indent = 0) => lines.map(line => `${JSON.stringify(line, null, indent)}\n`).join('')

/** The log's text, after `edit` has changed each request. */
export function editedLog(edit) {
  const lines = logLines()
  lines.filter(({ board }) => board).forEach(edit)
  return textOf(lines)
}
