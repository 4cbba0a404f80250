// Reads games for a backup, and works out which files an import must write. An import never changes a file.
import { groupBy } from '../groups.ts'
import { matchOf } from '../id.ts'
import { closedFolderOf, foldersFor, isClosedRound } from '../old-layouts.ts'
import { type GameRecord, serializeRecord } from '../record.ts'
import type { PortableGame } from '../store.ts'
import { GAMES } from './files.ts'
import { checksumOf, familyOf, FILE_NAME, folderOf, forkId, rankOf, ROUNDS, UNFINISHED } from './names.ts'
import type { Reader } from './reader.ts'
import { continues, descending, gamesAmong, type LatestState, type State } from './states.ts'

/** The IDs that a host and its guests give to one live match differ only in their first letter. */
const anyCopyOf = (id: string) => matchOf(id).slice(1)

export function portableAmong(games: LatestState[], reader: Reader): PortableGame[] {
  const folders = games.some(({ record }) => record.match?.live) ? [UNFINISHED, ROUNDS] : []
  const storedIds = folders.flatMap(folder => reader.names(folder)).flatMap(name => FILE_NAME.exec(name)?.[2] ?? [])
  const copies = groupBy(storedIds, anyCopyOf)
  return games.map((game) => {
    const { id, record } = game
    const isShared = record.match?.live && copies.get(anyCopyOf(id))?.some(other => other[0] !== id[0])
    return { id, record, ...isClosedRound(game) && { closed: true }, ...isShared && { shared: true } }
  })
}

/** Every game, oldest first. */
export function portableGames(reader: Reader): PortableGame[] {
  const games = reader.games().sort((a, b) => descending(b.record.date + b.id, a.record.date + a.id))
  return portableAmong(games, reader)
}

/** The ID for an imported record that has none. It is the same wherever, and however often, the file is imported. */
export function idFromContent({ mode, date, options, ticks, turns }: GameRecord): string {
  return checksumOf(JSON.stringify([mode, date, options.seed, ticks, turns])).slice(0, 8)
}

const haveSameMoves = (a: GameRecord, b: GameRecord) => continues(a, b) && continues(b, a)

/** Whether the store has this game under another ID. That happens when one of the two got `idFromContent`. */
function hasTwin(reader: Reader, { id, record }: PortableGame, contentId: string, family: State[]): boolean {
  const candidates = id === contentId
    ? foldersFor(record).flatMap(folder => reader.statesIn(folder, `${rankOf(record, folder)}-`))
    : family
  return candidates.some(state => state.record.date === record.date && haveSameMoves(state.record, record))
}

/** The file that adds a game to its family, or `null` if the family has this state or a later one. */
function stateFor({ id, record, closed }: PortableGame, family: State[]): State | null {
  const checksum = checksumOf(serializeRecord(record))
  const fork = forkId(id, checksum)
  const games = gamesAmong(family).sort((a, b) => Number(b.id === id) - Number(a.id === id))
  // One game can have different fork IDs in two stores. If the IDs differ, the later state must have the later date.
  const isOneGame = (game: LatestState, earlier: GameRecord, later: GameRecord) => {
    return continues(later, earlier) && ([id, fork].includes(game.id) || earlier.date <= later.date)
  }
  if (games.some(game => isOneGame(game, record, game.record) || haveSameMoves(game.record, record)))
    return null
  const earlier = games.find(game => isOneGame(game, game.record, record))
  const ownId = earlier?.id ?? (games.some(game => game.id === id) ? fork : id)
  const folder = closed && record.cause !== null ? closedFolderOf(record) : folderOf(record)
  const file = `${GAMES}/${folder}/${rankOf(record, folder)}-${ownId}-${checksum}.json`
  return { id: ownId, record, checksum, folder, file }
}

/** The files to write for the games that the store lacks. An earlier state's file stays, but is no longer listed. */
export function filesToAdd(reader: Reader, games: PortableGame[]): [path: string, text: string][] {
  const contentIds = games.map(({ record }) => idFromContent(record))
  const wanted = new Set([...games.map(({ id }) => familyOf(id)), ...contentIds])
  const folders = [...new Set(games.flatMap(({ record }) => foldersFor(record)))]
  const families = groupBy(reader.families(wanted, folders), ({ id }) => familyOf(id))

  return games.flatMap((game, index) => {
    const family = families.get(familyOf(game.id)) ?? []
    const isKnown = hasTwin(reader, game, contentIds[index], families.get(contentIds[index]) ?? [])
    const state = isKnown ? null : stateFor(game, family)
    if (!state)
      return []
    families.set(familyOf(game.id), [...family, state])
    return [[state.file, serializeRecord(state.record)]]
  })
}
