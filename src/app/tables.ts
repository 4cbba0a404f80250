// Stored games as tables, for the Records screen and for `scores`.
import { STAGES } from '../modes/campaign/index.ts'
import { daysBefore, localDay, localTime, streaksOf } from '../modes/days.ts'
import { BUILT_IN_MAZES, medalFor, type ModeName } from '../modes/index.ts'
import { HUMAN, isSeriesOver, LEVEL_NAMES, ROUNDS_TO_WIN } from '../modes/series.ts'
import { counts, isWin, meritOf, starsOf } from '../records/record.ts'
import type { Summary } from '../records/store.ts'
import { boardOf, drawingOf, groupsOf, rankings, rulesOf } from './bests.ts'
import { peopleIn } from './seats.ts'
import { medalName, starsText } from './words.ts'

export interface Column {
  title: string
  /** If the columns do not all fit, the one with the lowest rank is dropped first. */
  rank: number
  isNumber?: boolean
}

export interface Row {
  /** A line across the table, in place of cells. */
  heading?: string
  /** A function, since few of ten thousand rows are ever shown. */
  cells: () => string[]
  /** The game behind the row, if any. */
  game?: Summary
  /** The row stands for that game's ghost. */
  isGhost?: boolean
}

export interface Table {
  columns: readonly Column[]
  rows: Row[]
}

const TOP = 5
const DAYS_SHOWN = 28

const text = (title: string, rank: number): Column => ({ title, rank })
const number = (title: string, rank: number): Column => ({ title, rank, isNumber: true })
const heading = (line: string): Row => ({ heading: line, cells: () => [] })
const dayOf = ({ date }: Summary) => localDay(new Date(date))
const medalOf = ({ mode, score }: Summary) => medalName(medalFor(mode as ModeName, score).medal)

function row(game: Summary | undefined, ...cells: (string | number | undefined)[]): Row {
  return { game, cells: () => cells.map(cell => String(cell ?? '-')) }
}

function topTable(games: readonly Summary[]): Table {
  const rows = rankings(games.filter(({ day, stage }) => !day && !stage)).flatMap(ranking => [
    heading(rulesOf(ranking[0])),
    ...ranking.slice(0, TOP).map((game, ahead) => {
      return row(game, ahead + 1, game.score, medalOf(game), game.length, dayOf(game))
    }),
  ])
  return { columns: [number('#', 9), number('Score', 9), text('Medal', 8), number('Length', 1), text('Date', 7)], rows }
}

/** A medal holds at any speed and with any edges, so a maze has one row, under its built-in or its latest name. */
function mazeTable(games: readonly Summary[]): Table {
  const played = groupsOf(games.filter(({ mode }) => mode === 'maze'), drawingOf)
  const mazes = [...played.values()].map((group) => {
    const name = group.find(({ maze }) => BUILT_IN_MAZES.includes(maze!))?.maze ?? group[0].maze!
    return { name, best: rankings(group, drawingOf).at(0)?.[0] }
  })
  const builtIn = BUILT_IN_MAZES.map(name => mazes.find(maze => maze.name === name) ?? { name, best: undefined })
  const rows = [...new Set([...builtIn, ...mazes])].map(({ name, best }) => {
    return row(best, name, best && medalOf(best), best?.score, best && dayOf(best))
  })
  return { columns: [text('Maze', 9), text('Medal', 9), number('Score', 8), text('Date', 1)], rows }
}

function starTable(games: readonly Summary[]): Table {
  const bests = rankings(games.filter(game => starsOf(game) > 0)).map(([best]) => best)
  const rows = STAGES.map(({ name }, index) => {
    const best = bests.find(({ stage }) => stage!.number === index + 1)
    return row(best, index + 1, name, starsText(best ? starsOf(best) : 0), best?.ticks, best?.stage!.par)
  })
  const stars = bests.reduce((sum, best) => sum + starsOf(best), 0)
  const columns = [number('#', 9), text('Stage', 9), text('Stars', 9), number('Ticks', 8), number('Par', 1)]
  return { columns, rows: [heading(`Campaign: ${stars} of ${3 * STAGES.length} stars`), ...rows] }
}

const isWithFriend = ({ match }: Summary) => peopleIn(match?.seats ?? []).length > 1

/** The results are those of the first seat. A row's game is the latest round against that rival. */
function rivalRows(rounds: readonly Summary[], alwaysListed: string[] = []): Row[] {
  const nameOf = (who: string) => who === HUMAN ? 'Player B' : Object.hasOwn(LEVEL_NAMES, who) ? LEVEL_NAMES[who] : who
  const byRival = groupsOf(rounds, ({ match }) => [...new Set(match!.seats.slice(1).map(nameOf))].sort().join('+'))
  return [...new Set([...alwaysListed, ...byRival.keys()])].map((name) => {
    const rounds = byRival.get(name) ?? []
    const count = (cause: string) => rounds.filter(round => round.cause === cause).length
    const matches = rounds.filter(({ match }) => isSeriesOver(match!))
    const won = matches.filter(({ match }) => match!.wins[0] === ROUNDS_TO_WIN).length
    const results = [`${won}-${matches.length - won}`, `${count('won')}-${count('lost')}`, count('draw')]
    return row(rounds[0], name, ...results)
  })
}

/** When two people share the keyboard, "you" could be either of them, so their rounds are listed apart. */
function rivalTable(games: readonly Summary[]): Table {
  const played = games.filter(game => game.match?.seats[0] === HUMAN && !game.stage && game.cause && counts(game))
  const alone = rivalRows(played.filter(game => !isWithFriend(game)), Object.values(LEVEL_NAMES))
  const shared = rivalRows(played.filter(isWithFriend))
  const columns = [text('Rival', 9), number('Matches', 9), number('Rounds', 8), number('Drawn', 1)]
  const ofFriends = shared.length > 0 ? [heading('What Player A has won and lost'), ...shared] : []
  return { columns, rows: [heading('What you have won and lost'), ...alone, ...ofFriends] }
}

function dailyTable(games: readonly Summary[], today: string): Table {
  const finished = games.filter(game => game.day !== null && game.cause !== null && counts(game))
  const byDay = groupsOf(finished.toSorted((a, b) => b.score - a.score), game => game.day!)
  const { present, longest } = streaksOf([...byDay.keys()], today)
  const rows = Array.from({ length: DAYS_SHOWN }, (_, ago) => {
    const day = daysBefore(today, ago)
    const [best] = byDay.get(day) ?? []
    return row(best, day, best?.score, best && medalOf(best), byDay.get(day)?.length)
  })
  const columns = [text('Daily', 9), number('Score', 9), text('Medal', 8), number('Tries', 1)]
  return { columns, rows: [heading(`Streak ${present}, longest ${longest}`), ...rows] }
}

/** A row for each ghost that was raced. A race holds its ghost's moves, so the ghost's file is not needed. */
function raceTable(games: readonly Summary[]): Table {
  const keyOf = ({ contest, seed, ghost }: Summary) => `${contest} ${seed} ${ghost!.ticks} ${ghost!.score}`
  const rows = [...groupsOf(games.filter(({ ghost }) => ghost), keyOf).values()].map((races) => {
    const [latest] = races
    const ours = races.filter(({ cause }) => cause !== null).sort((a, b) => meritOf(b) - meritOf(a)).at(0)
    // All games that clear a stage have the same score, so they are compared by their ticks.
    const figures = [latest.ghost, ours].map((run) => {
      return run && latest.stage && isWin(run.cause) ? `${run.ticks} ticks` : run?.score
    })
    return { ...row(latest, latest.mode, boardOf(latest), ...figures, dayOf(latest)), isGhost: true }
  })
  return { columns: [text('Mode', 7), text('Board', 8), number('Ghost', 9), number('You', 9), text('Date', 1)], rows }
}

/** A star marks a game that cannot be a best. */
function endOf(game: Summary): string {
  const end = isWin(game.cause) ? 'won' : game.cause ?? 'saved'
  const who = isWithFriend(game) && (end === 'won' || end === 'lost') ? 'A ' : ''
  return who + end + (counts(game) ? '' : '*')
}

/** A game is marked `best` if it is the best of `among`, which is all the games. */
export function logTable(games: readonly Summary[], among = games): Table {
  const bests = new Set(rankings(among).map(([best]) => best))
  const cellsOf = (game: Summary) => [
    game.id, dayOf(game), localTime(new Date(game.date)).slice(11), game.mode, boardOf(game), String(game.startSpeed),
    game.match && !game.stage ? game.match.wins.join('-') : String(game.score), String(game.length),
    endOf(game), bests.has(game) ? 'best' : '',
  ]
  const columns = [
    text('ID', 3), text('Date', 5), text('Time', 1), text('Mode', 9), text('Board', 7), number('Speed', 4),
    number('Score', 9), number('Length', 2), text('End', 8), text('Best', 6),
  ]
  return { columns, rows: games.map(game => ({ game, cells: () => cellsOf(game) })) }
}

/** The pages of Records. Their names fit 40 columns together. */
export const TABS: { name: string, empty?: string, tableOf: (games: Summary[], today: string) => Table }[] = [
  { name: 'Top', tableOf: topTable, empty: 'No scores yet. Go and make one!' },
  { name: 'Mazes', tableOf: mazeTable },
  { name: 'Stars', tableOf: starTable },
  { name: 'Rivals', tableOf: rivalTable },
  { name: 'Daily', tableOf: dailyTable },
  { name: 'Races', tableOf: raceTable, empty: 'No races yet. A friend\'s game is raced with: temir-sg race FILE' },
  { name: 'Log', tableOf: games => logTable(games), empty: 'No games yet. Go and play one!' },
]
export const LOG_TAB = TABS.length - 1
