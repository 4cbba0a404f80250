// The list of games, newest first: the Log page, and the output of `temir-sg scores`.
import { localTime } from '../../modes/days.ts'
import { isSeriesOver } from '../../modes/series.ts'
import { type History, historiesOf, isRound } from '../../records/histories.ts'
import { counts, isWin } from '../../records/record.ts'
import type { Summary } from '../../records/store.ts'
import { needsScoreboard, tallyOf } from '../round/scoreboard.ts'
import { boardOf, isOnSharedKeyboard, isWatched, rankings, rulesOf } from './rankings.ts'
import { dayOf, groupSign, number, type Row, type Table, type TableState, text } from './table.ts'

const COLUMNS = [
  text('ID', 3), text('Date', 5), text('Time', 1), text('Mode', 9), text('Board', 7), number('Speed', 4),
  number('Score', 9), number('Length', 2), text('End', 8), text('Best', 6),
]

/** A star marks a game that cannot be a best. */
function endOf(game: Summary): string {
  if (game.isUnsaved || isWatched(game))
    return game.isUnsaved ? 'unsaved' : 'watched'
  const end = isWin(game.cause) ? 'won' : game.cause ?? (game.match?.live ? 'left' : 'saved')
  const who = isOnSharedKeyboard(game) && (end === 'won' || end === 'lost') ? 'A ' : ''
  return who + end + (counts(game) ? '' : '*')
}

/** When and where a game was played, or who won it, for a screen that is too narrow for those columns. */
export function captionOf(game: Summary): string {
  const when = localTime(new Date(game.date)).replace('T', ' ')
  if (game.stage)
    return `${when}, ${boardOf(game)}`
  return `${when}, ${game.match && needsScoreboard(game.match) ? tallyOf(game.match) : rulesOf(game)}`
}

/** The text of each column, by its title. */
function fieldsOf(game: Summary, isBest = false): Record<string, string> {
  return {
    ID: game.id,
    Date: dayOf(game),
    Time: localTime(new Date(game.date)).slice(11),
    Mode: game.mode,
    Board: boardOf(game),
    Speed: String(game.startSpeed),
    Score: isRound(game) ? tallyOf(game.match!) : String(game.score),
    Length: String(game.length),
    End: endOf(game),
    Best: isBest ? 'best' : '',
  }
}

function logRow(game: Summary, fields: () => Record<string, string>): Row {
  return { game, cells: () => Object.values(fields()) }
}

function bestsAmong(games: readonly Summary[]): Set<Summary> {
  return new Set(rankings(games).map(([best]) => best))
}

/** One row for each stored game, and so for each round. `best` marks the bests among `all`. */
export function scoresTable(games: readonly Summary[], all: readonly Summary[]): Table {
  const bests = bestsAmong(all)
  return { columns: COLUMNS, rows: games.map(game => logRow(game, () => fieldsOf(game, bests.has(game)))) }
}

function roundRow(round: Summary): Row {
  return logRow(round, () => ({ ...fieldsOf(round), Mode: '  round', Board: '', Speed: '' }))
}

function matchRows({ id, rounds }: History, openGroups: readonly string[]): Row[] {
  const last = rounds.at(-1)!
  const isOpen = openGroups.includes(id)
  const matchRow = logRow(last, () => ({
    ...fieldsOf(last),
    Mode: `${groupSign(isOpen)} ${last.mode}`,
    Length: '',
    End: endOf(isSeriesOver(last.match!) ? last : { ...last, cause: null }),
  }))
  return [{ ...matchRow, rounds, group: { id, isOpen } }, ...isOpen ? rounds.map(roundRow) : []]
}

/** Each history of a match is one row, at the place of its last round. Games that are not saved yet come first. */
export function logTable(stored: readonly Summary[], { unsaved, openGroups }: TableState): Table {
  const games = [...unsaved, ...stored.filter(game => !unsaved.some(({ id }) => id === game.id))]
  const bests = bestsAmong(stored)
  const byLastRound = new Map(historiesOf(games).map(history => [history.rounds.at(-1), history]))
  const rows = games.flatMap((game) => {
    if (!isRound(game))
      return logRow(game, () => fieldsOf(game, bests.has(game)))
    const history = byLastRound.get(game)
    return history ? matchRows(history, openGroups) : []
  })
  return { columns: COLUMNS, rows }
}
