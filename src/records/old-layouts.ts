// All that the store knows about how versions 0.1.0 and 0.2.0 filed games. Their data folders must open for ever.
//
// 0.1.0 made numbered subfolders. If it was killed during a save, it left the game in saving/, under any rank.
// 0.2.0 filed the rounds of a match like solo games, under unrelated IDs. It saved the next round of an undecided match
// at once, as an unfinished game with no ticks.
import { nextRoundSeed } from '../modes/series.ts'
import type { Files } from './filing/files.ts'
import { contestOf, folderOf, rankOf, ROUNDS, UNRANKED, UNFINISHED } from './filing/names.ts'
import type { LatestState, State } from './filing/states.ts'
import { matchOf } from './id.ts'
import { counts, type GameRecord, hasNextRound, winsAfter, winsBefore } from './record.ts'
import type { ListedRound } from './store.ts'

const SAVING = 'saving'

/** Every folder that can hold a state of this game, in any layout, in the order in which a game passes through them. */
export function foldersFor(record: GameRecord): string[] {
  return [SAVING, UNFINISHED, UNRANKED, ...record.match ? [ROUNDS] : [], contestOf(record)]
}

/** Whether any version would have filed the game in this folder, under this rank. */
export function isFiledRight(record: GameRecord, folder: string, rank: string): boolean {
  const isRightFolder = folder === folderOf(record) || (record.cause !== null && folder === closedFolderOf(record))
  return folder === SAVING || (isRightFolder && rank === rankOf(record, folder))
}

/** The states in saving/ that belong in `folder`. */
export function straysOf(folder: string, statesIn: (folder: string) => State[]): State[] {
  return statesIn(SAVING).filter(({ record }) => folderOf(record) === folder)
}

/**
 * The name and the path of everything in the subfolders among a folder's `names`. As in `20/2026`, each subfolder has a
 * longer name than its parent, so links cannot loop.
 */
export function namesInSubfolders(files: Files, path: string, names: string[], parent = ''): [string, string][] {
  return names.filter(name => /^\d[^.]*$/.test(name) && name.length > parent.length).flatMap((subfolder) => {
    const inner = files.list(`${path}/${subfolder}`)
    const own = inner.map((name): [string, string] => [name, `${path}/${subfolder}/${name}`])
    return own.concat(namesInSubfolders(files, `${path}/${subfolder}`, inner, subfolder))
  })
}

/** Whether 0.2.0 saved this round, and so has already saved the next one. Continue must not start that one again. */
export function isClosedRound({ record, states }: LatestState): boolean {
  return hasNextRound(record) && states[0].folder !== ROUNDS
}

/** The folder of a round that 0.2.0 saved. */
export function closedFolderOf(record: GameRecord): string {
  return counts(record) ? contestOf(record) : UNRANKED
}

/**
 * Returns a function that gives each round a key for its match. `rounds` must be oldest first. Since 0.3.0, the rounds
 * of a match share an ID prefix. Older rounds are linked by their seed, seats and wins.
 */
export function matchNamer(rounds: readonly ListedRound[]): (round: ListedRound) => string {
  const byPrefix = new Map<string, string>()
  const awaited = new Map<string, string>()
  for (const round of rounds) {
    const [prefix, { seats }] = [matchOf(round.id), round.match!]
    const start = `${round.seed} ${seats} ${winsBefore(round)}`
    const name = byPrefix.get(prefix) ?? awaited.get(start) ?? prefix
    byPrefix.set(prefix, name)
    awaited.delete(start)
    if (round.cause !== null)
      awaited.set(`${nextRoundSeed(round.seed)} ${seats} ${winsAfter(round)}`, name)
  }
  return ({ id }) => byPrefix.get(matchOf(id))!
}
