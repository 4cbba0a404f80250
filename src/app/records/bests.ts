// The Bests page: a section each for scores, mazes, rivals and races.
import { BUILT_IN_MAZES, builtInMaze, medalFor, type ModeName, type Series } from '../../modes/index.ts'
import { HUMAN, isSeriesOver, LEVEL_NAMES, ROUNDS_TO_WIN, viewSeatOf } from '../../modes/series.ts'
import { groupBy } from '../../records/groups.ts'
import { counts, isWin, meritOf } from '../../records/record.ts'
import type { Summary } from '../../records/store.ts'
import { counted, medalName } from '../words.ts'
import { boardOf, drawingOf, isOnSharedKeyboard, isWatched, rankings, rulesOf } from './rankings.ts'
import { dayOf, groupSign, number, type Row, row, type Table, type TableState, text } from './table.ts'

/** The ID of the group that lists the mazes without a score. */
const UNPLAYED = 'unplayed mazes'

export const medalOf = ({ mode, score }: Summary) => medalName(medalFor(mode as ModeName, score).medal)

function bestRow(name: string, best: Summary | undefined): Row {
  return row(best, name, best?.score, best && medalOf(best), best && dayOf(best))
}

/** Mazes have their own section, dailies their own page, and stages the campaign's map. */
function scoreRows(games: readonly Summary[]): Row[] {
  return rankings(games.filter(({ maze, day, stage }) => !maze && !day && !stage))
    .map(([best]) => bestRow(rulesOf(best), best))
}

/** One row for each maze, since its medals do not depend on speed or edges. It has its built-in or its latest name. */
function mazeRows(games: readonly Summary[], isOpen: boolean): Row[] {
  const played = rankings(games.filter(({ mode }) => mode === 'maze'), drawingOf).map((ranking) => {
    const [latest] = ranking.toSorted((a, b) => b.date.localeCompare(a.date))
    const named = ranking.find(({ maze }) => BUILT_IN_MAZES.includes(maze!)) ?? latest
    return { name: named.maze!, best: ranking[0] }
  })
  const builtIn = BUILT_IN_MAZES.map((name): Row => ({
    ...bestRow(name, played.find(maze => maze.name === name)?.best),
    playable: { maze: builtInMaze(name)! },
  }))
  const own = played.filter(({ best }) => !builtIn.some(({ game }) => game === best))
  const scored = [...builtIn.filter(({ game }) => game), ...own.map(({ name, best }) => bestRow(name, best))]
  const unplayed = builtIn.filter(({ game }) => !game)
  const name = `${groupSign(isOpen)} ${counted(unplayed.length, 'maze')} to try`
  const opener = { ...row(undefined, name, '', '', ''), group: { id: UNPLAYED, isOpen } }
  return [...scored, ...unplayed.length > 0 ? [opener] : [], ...isOpen ? unplayed : []]
}

/** Such as `hard`, or `Ann+easy`. */
function rivalsIn(series: Series): string {
  const names = series.seats.map((who, seat) => {
    return who === HUMAN ? series.live?.names[seat] ?? 'Player B' : LEVEL_NAMES[who] ?? who
  })
  return [...new Set(names.toSpliced(viewSeatOf(series), 1))].sort().join('+')
}

/** A row for each rival or set of rivals, with the player's wins and losses against them. */
function rivalRows(allRounds: readonly Summary[]): Row[] {
  const byRival = groupBy(allRounds, ({ match }) => rivalsIn(match!))
  return [...byRival].map(([name, rounds]) => {
    const count = (cause: string) => rounds.filter(round => round.cause === cause).length
    const matches = rounds.filter(({ match }) => isSeriesOver(match!))
    const won = matches.filter(({ match }) => match!.wins[viewSeatOf(match)] === ROUNDS_TO_WIN).length
    const totals = [`${won}-${matches.length - won}`, `${count('won')}-${count('lost')}`, count('draw')]
    return { ...row(rounds[0], name, ...totals), isTotal: true }
  })
}

/** The player's best finished race against each ghost. A race holds its ghost's moves, so no other file is needed. */
function raceRows(games: readonly Summary[]): Row[] {
  const keyOf = ({ contest, seed, ghost }: Summary) => `${contest} ${seed} ${ghost!.ticks} ${ghost!.score}`
  return [...groupBy(games.filter(({ ghost, cause }) => ghost && cause !== null), keyOf).values()].map((races) => {
    const [ours] = races.toSorted((a, b) => meritOf(b) - meritOf(a))
    // All games that clear a stage have the same score, so they are compared by their ticks.
    const figures = [ours, ours.ghost!].map((run) => {
      return ours.stage && isWin(run.cause) ? `${run.ticks} moves` : run.score
    })
    return { ...row(ours, `${ours.mode} ${boardOf(ours)}`, ...figures, dayOf(ours)), isRace: true }
  })
}

function section(titles: string[], rows: Row[]): Row[] {
  return rows.length > 0 ? [{ isTitles: true, cells: () => titles }, ...rows] : []
}

export function bestsTable(games: readonly Summary[], { openGroups }: TableState): Table {
  const isOwn = (game: Summary) => !isWatched(game) && game.match?.seats[viewSeatOf(game.match)] === HUMAN
  const rounds = games.filter(game => isOwn(game) && !game.stage && game.cause && counts(game))
  const alone = rounds.filter(game => !isOnSharedKeyboard(game) && !game.match!.live)
  const [firstTitles, ...rows] = [
    section(['Scores', 'Best', 'Medal', 'Date'], scoreRows(games)),
    section(['Mazes', 'Best', 'Medal', 'Date'], mazeRows(games, openGroups.includes(UNPLAYED))),
    section(['You against', 'Matches', 'Rounds', 'Drawn'], rivalRows(alone)),
    // When two people share the keyboard, "you" could be either of them.
    section(['Player A against', 'Matches', 'Rounds', 'Drawn'], rivalRows(rounds.filter(isOnSharedKeyboard))),
    // A host can send any rounds and any names, so they must not mix with the totals against the built-in levels.
    section(['Live against', 'Matches', 'Rounds', 'Drawn'], rivalRows(rounds.filter(({ match }) => match!.live))),
    section(['Races', 'You', 'Ghost', 'Date'], raceRows(games)),
  ].flat()
  const [name, result, detail, last] = firstTitles.cells()
  const columns = [{ ...text(name, 9), isWide: true }, number(result, 9), text(detail, 8), text(last, 1)]
  return { columns, rows: games.length > 0 ? rows : [] }
}
