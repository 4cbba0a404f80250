import { counted } from '../../../app/words.ts'
import { printable } from '../../../modes/index.ts'
import { MIN_TELLING_COUNT } from '../../../sim/statistics.ts'
import { pad, widthOf } from '../../../terminal/text.ts'
import type { RunSummary } from '../run-plan.ts'
import { missedGamesLines, moreGamesLine, perCent, reportText, serverLines, worstLines } from '../sim/report-lines.ts'
import type { LedgerFigures } from './ledger.ts'

type Ranking = RunSummary & LedgerFigures & { players: number }
type RankedEntrant = Ranking['standings'][number]

/** More entrants than this get several tables of who beat whom, so that the lines stay short. */
const MAX_RIVAL_COLUMNS = 11

/** The second column holds names, and is aligned left. The others are aligned right. */
function tableLines(rows: (string | number)[][]): string[] {
  const texts = rows.map(row => row.map(cell => printable(String(cell))))
  const widths = texts[0].map((_, x) => Math.max(...texts.map(row => widthOf(row[x]))))
  return texts.map(row => row.map((text, x) => pad(text, widths[x], x === 1 ? 'left' : 'right')).join('  '))
}

function standingsLines({ standings }: Ranking): string[] {
  function rowOf(entrant: RankedEntrant, index: number) {
    const { name, games, wins, draws, winInterval, meanPlace, meanPlaceError, late, failed, invalid } = entrant
    const place = [meanPlace, meanPlaceError].flatMap(figure => figure?.toFixed(2) ?? []).join(' +/- ')
    return [index + 1, name, games, wins, winInterval.map(perCent).join(' to '), draws, place, late, failed + invalid]
  }
  const heading = ['', 'Name', 'Games', 'Wins', '95% interval', 'Draws', 'Mean place', 'Late', 'Failed']
  return tableLines([heading, ...standings.map(rowOf)])
}

function verdictLines({ standings, seeds }: Ranking): string[] {
  if (seeds < MIN_TELLING_COUNT) {
    const needed = `${MIN_TELLING_COUNT} seeds (--games ${standings[0].games / seeds * MIN_TELLING_COUNT})`
    return [`The entrants cannot be told apart: that takes at least ${needed}.`]
  }
  const doubts = standings.flatMap(({ name, isAheadOfNext }, index) =>
    isAheadOfNext === false ? `${name} and ${standings[index + 1].name} cannot be told apart.` : [])
  if (doubts.length === 0)
    return ['Each entrant is clearly ahead of the next.']
  return [...doubts, moreGamesLine(standings[0].games)]
}

function whoBeatWhomLines({ standings, players }: Ranking): string[] {
  const shared = standings[0].games * (players - 1) / (standings.length - 1)
  const lines = ['', `Who beat whom: how often a row outlived a column, in their ${shared} games together`]
  for (let first = 0; first < standings.length; first += MAX_RIVAL_COLUMNS) {
    const rivals = standings.slice(first, first + MAX_RIVAL_COLUMNS)
    const rowOf = ({ name, beat }: RankedEntrant, index: number) =>
      [index + 1, name, ...rivals.map(rival => rival.name === name ? '-' : beat[rival.name])]
    const heading = ['', '', ...rivals.map((_, index) => first + index + 1)]
    lines.push(...first > 0 ? [''] : [], ...tableLines([heading, ...standings.map(rowOf)]))
  }
  return lines
}

function scheduleLines({ seeds, gamesPerSeed, gamesLeftOut, stalls }: Ranking): string[] {
  const schedule = `On each seed, every group plays in every seat: ${counted(seeds, 'seed')} of ${gamesPerSeed} games.`
  const leftOut = `Left out, to keep the table fair: ${counted(gamesLeftOut, 'game')} of a seed that was not finished.`
  const stalled = `Stopped because no snake ate: ${counted(stalls, 'game')}. The survivors share their places.`
  return [schedule, ...gamesLeftOut > 0 ? [leftOut] : [], ...stalls > 0 ? [stalled] : []]
}

function resultLines(ranking: Ranking): string[] {
  const lossLines = ({ name, worst }: RankedEntrant) => worst ? ['', ...worstLines(`${name}'s worst game`, worst)] : []
  return [
    ...missedGamesLines(ranking),
    ...standingsLines(ranking),
    '',
    ...verdictLines(ranking),
    ...whoBeatWhomLines(ranking),
    ...ranking.servers.flatMap(serverLines),
    ...ranking.standings.flatMap(lossLines),
  ]
}

export function describeRanking(ranking: Ranking): string {
  const { games, mode, cols, rows, players } = ranking
  const title = `${games} games of ${mode} on ${cols}x${rows}, ${players} snakes in each`
  const results = games > 0 ? resultLines(ranking) : ['There are no standings, because no seed was finished.']
  return reportText(title, ranking, [...scheduleLines(ranking), '', ...results])
}
