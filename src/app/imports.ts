// What a player can do with a game from a file: the same as with the commands `race`, `replay` and `continue`.
import type { Player } from '../modes/index.ts'
import { NoCodeError } from '../records/code/index.ts'
import { NotTextError } from '../records/parse.ts'
import { parseRecordOrCode } from '../records/record-or-code.ts'
import { type GameRecord, RecordError } from '../records/record.ts'
import { describeGame } from './challenge.ts'
import type { Screen } from './screen.ts'
import { lacksBots } from './seats.ts'
import { screenToContinue, screenToRace } from './starts.ts'

export interface ImportOffer {
  /** What the game is, or why the file is refused. */
  text: string
  note?: string
  /** A file that is refused has none. */
  choices: { label: string, screen: Screen }[]
}

const NO_GAME = 'The file is not a temir-sg record, or a UTF-8 text with a code.'
const NO_BOT = 'This game has a bot that is not available here. In a race, the hard level replaces a missing rival.'

function offerOf(record: GameRecord, now: Date, players: readonly Player[]): ImportOffer {
  const lacksBot = lacksBots(record, players)
  const choices: ImportOffer['choices'] = [
    { label: 'Race', screen: screenToRace({ ...record, imported: true }, now, players) },
    { label: 'Replay', screen: { name: 'replay', record, back: { name: 'home' } } },
  ]
  if (record.cause === null && !lacksBot)
    choices.push({ label: 'Continue', screen: screenToContinue({ id: null, record }, now) })
  return { text: describeGame(record), note: lacksBot ? NO_BOT : undefined, choices }
}

export function offerFor(file: Uint8Array, now: Date, players: readonly Player[]): ImportOffer {
  try {
    return offerOf(parseRecordOrCode(file), now, players)
  }
  catch (error) {
    if (!(error instanceof RecordError))
      throw error
    const hasNoGame = error instanceof NoCodeError || error instanceof NotTextError
    return { text: hasNoGame ? NO_GAME : error.message, choices: [] }
  }
}
