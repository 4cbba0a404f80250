// The pages of Records.
import type { Summary } from '../../records/store.ts'
import { bestsTable } from './bests.ts'
import { dailyTable } from './daily.ts'
import { logTable } from './log.ts'
import type { Table, TableState } from './table.ts'

export interface RecordsTab {
  name: string
  /** What the help says about the page, in lines of 38 columns at most. */
  about: string[]
  tableOf: (games: readonly Summary[], state: TableState) => Table
}

export const TABS: RecordsTab[] = [
  {
    name: 'Bests',
    about: [
      'Your best score for each mode, board,',
      'speed and kind of edge, and each maze.',
      'Rivals, live matches and races follow',
      'once played: 3-1 is 3 won, 1 lost.',
    ],
    tableOf: bestsTable,
  },
  {
    name: 'Daily',
    about: [
      'Your best score on each day since your',
      'first daily. The streak counts the',
      'days in a row with a finished daily.',
      'A past day is only practice.',
    ],
    tableOf: dailyTable,
  },
  {
    name: 'Log',
    about: [
      'Every game, newest first.',
      'A + marks a match that has rounds.',
      'A * marks practice, or a game from a',
      'file. Neither can be a best.',
    ],
    tableOf: logTable,
  },
]
export const LOG_TAB = TABS.length - 1
