import { dayNumber } from '../../modes/days.ts'
import { summarize } from '../record.ts'
import type { StoredGame, Summary } from '../store.ts'
import type { GameFiles } from './game-files.ts'
import { DAILY_PREFIX, folderOf, foldersFor, isId, rankOf, rankOfDate, SAVING, UNFINISHED } from './names.ts'
import { descending, type Game, gamesAmong, type State } from './states.ts'

function stored(game: Game | undefined): StoredGame | null {
  return game ? { id: game.id, record: game.record } : null
}

export function gameWithId(files: GameFiles, id: string): StoredGame | null {
  return isId(id) ? stored(gamesAmong(files.family(id, files.folders())).find(game => game.id === id)) : null
}

/** Newest first. A date after `now` comes from a clock that was set ahead, and goes last. */
export async function listGames(files: GameFiles, now: string): Promise<Summary[]> {
  return (await files.families())
    .flatMap(family => gamesAmong(family).map(({ id, record }) => summarize(id, record)))
    .sort((a, b) => Number(a.date > now) - Number(b.date > now) || descending(a.date, b.date) || descending(a.id, b.id))
}

/** The games of a folder from the highest rank down, each read only on being reached. Any above `limit` go last. */
function* ranked(files: GameFiles, folder: string, limit = '9'): Generator<Game, undefined> {
  const strays = new Map<string, State>()
  for (const name of files.names(SAVING)) {
    const state = files.read(SAVING, name)
    if (state && folderOf(state.record) === folder)
      strays.set(`${rankOf(state.record)}-${name}`, state)
  }
  const names = files.names(folder).concat([...strays.keys()]).sort()
  const firstAbove = names.findLastIndex(name => name.slice(0, limit.length) <= limit) + 1

  for (const name of names.splice(firstAbove).concat(names).reverse()) {
    const state = strays.get(name) ?? files.read(folder, name)
    if (state)
      yield* gamesAmong(files.family(state.id, foldersFor(state.record))).filter(game => game.states[0] === state)
  }
}

export function newestUnfinished(files: GameFiles, now: string): StoredGame | null {
  return stored(ranked(files, UNFINISHED, rankOfDate(now)).next().value)
}

export function bestOf(files: GameFiles, contest: string, exceptId?: string): StoredGame | null {
  for (const game of ranked(files, contest)) {
    if (game.id !== exceptId)
      return stored(game)
  }
  return null
}

/** A day has a folder once its daily has been finished, so a streak of any length takes one listing. */
export function streakUpTo(files: GameFiles, today: string): number {
  const dailies = files.folders().filter(name => name.startsWith(DAILY_PREFIX))
  const days = new Set(dailies.map(name => dayNumber(name.slice(DAILY_PREFIX.length))))
  const last = days.has(dayNumber(today)) ? dayNumber(today) : dayNumber(today) - 1
  let streak = 0
  while (days.delete(last - streak))
    streak++
  return streak
}
