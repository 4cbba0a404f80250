// What a player can do with a file: the same as with the commands `race`, `replay`, `continue` and `import`.
import type { Player } from '../../modes/index.ts'
import { isBackup } from '../../records/backup/format.ts'
import { fromCode, NoCodeError } from '../../records/code/index.ts'
import type { GameLog, Replayable } from '../../records/game-log.ts'
import { NotTextError } from '../../records/parse.ts'
import { parseRecordOrCode } from '../../records/record-or-code.ts'
import { type GameRecord, isBotsGame, isResumable, RecordError } from '../../records/record.ts'
import { lacksBots } from '../round/seats.ts'
import { screenToContinue, screenToRace } from '../round/start-game.ts'
import type { Screen } from '../screen.ts'
import { describeGame } from './message.ts'

export interface ImportOffer {
  /** What the game is, or why the file is refused. */
  text: string
  note?: string
  choices: { label: string, screen: Screen }[]
  /** It is a record or a backup, which can be added to the player's records. */
  canAdd?: boolean
}

/** Gives `null` if the file is not a Battlesnake log or request, and throws a `RecordError` if it is a damaged one. */
export type ReadLog = (file: Uint8Array) => GameLog | null

const NO_GAME = 'The file is not a temir-sg record or backup, a Battlesnake log, or a UTF-8 text with a code.'
const NO_BOT = 'This game has a bot that is not available here. In a race, the hard level replaces a missing rival.'

function replayChoice(record: Replayable): ImportOffer['choices'][number] {
  return { label: 'Replay', screen: { name: 'replay', record, back: { name: 'home' } } }
}

function offerOf(record: GameRecord, now: Date, players: readonly Player[]): ImportOffer {
  if (record.position)
    return { text: describeGame(record), choices: [replayChoice(record)] }
  const lacksBot = lacksBots(record, players)
  const choices: ImportOffer['choices'] = [
    { label: 'Race', screen: screenToRace({ ...record, imported: true }, now, players) },
    replayChoice(record),
  ]
  if (isResumable(record) && !lacksBot)
    choices.push({ label: 'Continue', screen: screenToContinue({ id: null, record }, now) })
  return { text: describeGame(record), note: lacksBot ? NO_BOT : undefined, choices }
}

function offerOfLog(log: GameLog): ImportOffer {
  const text = `A Battlesnake game: ${log.names.join(', ')}`
  return { text, note: log.warnings.join(' '), choices: [replayChoice(log)] }
}

export function offerFor(file: Uint8Array, readLog: ReadLog, now: Date, players: readonly Player[]): ImportOffer {
  try {
    if (isBackup(file))
      return { text: 'A backup. Adding it deletes none of your games.', choices: [], canAdd: true }
    const log = readLog(file)
    if (log)
      return offerOfLog(log)
    // A code has no date, so it cannot be added.
    let isCode = false
    const record = parseRecordOrCode(file, (text) => {
      isCode = true
      return fromCode(text)
    })
    return { ...offerOf(record, now, players), canAdd: !isCode && !isBotsGame(record) }
  }
  catch (error) {
    if (!(error instanceof RecordError))
      throw error
    const hasNoGame = error instanceof NoCodeError || error instanceof NotTextError
    return { text: hasNoGame ? NO_GAME : error.message, choices: [] }
  }
}
