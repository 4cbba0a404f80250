import { serializeRecord } from '../record.ts'
import type { StoredGame } from '../store.ts'
import { type Files, GAMES } from './files.ts'
import { checksumOf, folderOf, forkId, rankOf } from './names.ts'
import { continues, gamesAmong, type State } from './states.ts'

type ReadFamily = () => Promise<State[]>

/** Writes a game's new state, and only then deletes its earlier states. Resolves to the ID that it is stored under. */
export async function saveGame(files: Files, { id, record }: StoredGame, readFamily: ReadFamily): Promise<string> {
  const games = gamesAmong(await readFamily()).sort((a, b) => Number(b.id === id) - Number(a.id === id))
  const earlier = games.find(game => continues(record, game.record))
  if (earlier && continues(earlier.record, record))
    return earlier.id
  // Ignore a late save of an earlier state. But keep one with a newer date, since it comes from a second copy.
  const isLater = (other: StoredGame) => continues(other.record, record) && other.record.date >= record.date
  const later = games.find(isLater)
  if (later && !earlier)
    return later.id

  const text = serializeRecord(record)
  const checksum = checksumOf(text)
  const fileOf = (name: string) => `${GAMES}/${folderOf(record)}/${rankOf(record)}-${name}-${checksum}.json`
  const fork = forkId(id, checksum)
  const ownId = earlier?.id ?? (games.some(game => game.id === id) ? fork : id)
  await files.write(fileOf(ownId), text)

  // If several copies continue one state at the same moment, only one can delete its file. That copy keeps the ID.
  const removed = await Promise.all(earlier?.states.map(state => files.remove(state.file)) ?? [])
  const isConflicting = (state: State) => state.id === ownId && !continues(record, state.record) && !isLater(state)
  if (removed.every(Boolean) || ownId === fork || !(await readFamily()).some(isConflicting))
    return ownId
  await files.write(fileOf(fork), text)
  await files.remove(fileOf(ownId))
  return fork
}
