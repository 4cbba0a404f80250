import { STAGE_COUNT } from '../../modes/campaign/index.ts'
import { groupBy } from '../groups.ts'
import { matchOf } from '../id.ts'
import { inOrder } from '../in-order.ts'
import { foldersFor } from '../old-layouts.ts'
import { isResumable, packOptions, starsOf } from '../record.ts'
import type { Added, Contents, MazeFiles, PortableGame, Store, StoredGame, StoredState, Summary } from '../store.ts'
import { summarize } from '../summary.ts'
import { filesToAdd, portableAmong, portableGames } from './adding.ts'
import { isAbandonedTry, newestOpenRound, openRoundsAmong, openRoundsOf } from './continuing.ts'
import { type Files, MAZES, type Skip } from './files.ts'
import { addMazes, importedMazes, isText, withMazesOf } from './mazes.ts'
import { contestOf, DAILY_PREFIX, isId, MAZE_PREFIX, rankOfDate, STAGE_PREFIX, UNFINISHED } from './names.ts'
import { changePreferences, findPreferences } from './preferences.ts'
import { type Proof, Reader } from './reader.ts'
import { saveGame } from './save.ts'
import { continues, descending, type LatestState, gamesAmong, type State } from './states.ts'

export interface StoreOptions {
  /** Called once for each file that is skipped. */
  onSkipped?: Skip
  /** The maze files that the player has added. */
  ownMazes?: () => MazeFiles
}

/** The store, on top of any `Files`. It keeps one file for each game. */
export function createStore(files: Files, options: StoreOptions = {}): Store {
  const { onSkipped, ownMazes = () => importedMazes(files) } = options
  const skipped = new Set<string>()

  function skip(file: string, reason: string): void {
    if (!skipped.has(file))
      onSkipped?.(file, reason)
    skipped.add(file)
  }

  async function read<Result>(proof: Proof, query: (reader: Reader) => Result, tries = 5): Promise<Result> {
    await files.refresh()
    const reader = new Reader(files, proof, skip)
    const result = query(reader)
    return reader.isStale && tries > 1 ? read(proof, query, tries - 1) : result
  }

  /** The later of the clock and the last save. A game dated after this was saved while the clock was set ahead. */
  function now(): string {
    return new Date(Math.max(Date.now(), Math.ceil(files.lastSave()))).toISOString()
  }

  function find(query: (reader: Reader) => LatestState | undefined): Promise<PortableGame | null> {
    return read('replay', (reader) => {
      const game = query(reader)
      return game ? portableAmong([game], reader)[0] : null
    })
  }

  /** Skips a folder that cannot be read, so that the game is still saved. */
  async function readFamily({ id, record }: StoredGame): Promise<State[]> {
    const states: State[] = []
    for (const folder of foldersFor(record))
      states.push(...await read('checksum', reader => reader.family(id, [folder])).catch(() => []))
    return states
  }

  const gameWith = (id: string) => (reader: Reader): LatestState | undefined => {
    return isId(id) ? gamesAmong(reader.family(id, reader.folders())).find(game => game.id === id) : undefined
  }
  const foldersWith = (prefix: string, reader: Reader) => reader.folders().filter(name => name.startsWith(prefix))

  /** Deletes the earlier states first, so that a kill in between cannot bring one of them back. */
  async function remove(id: string): Promise<void> {
    for (const { file } of (await read('checksum', gameWith(id)))?.states.toReversed() ?? []) {
      if (!await files.remove(file) && files.exists(file))
        throw new Error('its file cannot be deleted')
    }
  }

  function locate({ id, record }: StoredGame, reader: Reader): StoredState | null {
    const games = gamesAmong(reader.family(id, foldersFor(record))).filter(game => continues(game.record, record))
    const same = games.find(game => continues(record, game.record))
    const game = same ?? games.at(0)
    if (!game)
      return null
    const canContinue = isResumable(game.record)
      || (!!record.match && !record.match.live && openRoundsOf(reader, id).some(round => round.id === game.id))
    return { id: game.id, isLatest: game === same, canContinue }
  }

  async function newestUnfinished(): Promise<StoredGame | null> {
    const limit = now()
    const game = await find((reader) => {
      const isOffered = (game: LatestState) => isResumable(game.record) && !isAbandonedTry(reader, game)
      return reader.top(UNFINISHED, isOffered, rankOfDate(limit))
    })
    // A date in the future counts as the oldest.
    const newness = (of: StoredGame | null) => of && of.record.date <= limit ? rankOfDate(of.record.date) : ''
    const round = await read('checksum', reader => newestOpenRound(reader, newness(game)))
    return round && (!game || newness(round) > newness(game)) ? { id: round.id, record: round.record } : game
  }

  /** The names of the files are enough, so a long streak is quick to read. A failed save can leave an empty folder. */
  function dailyDays(reader: Reader): string[] {
    const folders = foldersWith(DAILY_PREFIX, reader).filter(name => reader.names(name).length > 0 || reader.top(name))
    return folders.map(name => name.slice(DAILY_PREFIX.length))
  }

  async function contents(): Promise<Contents> {
    const games = await read('checksum', portableGames)
    const { files: mazes, problems } = ownMazes()
    problems.forEach(({ name, message }) => skip(`${MAZES}/${name}`, message))
    mazes.filter(maze => !isText(maze)).forEach(({ name }) => skip(`${MAZES}/${name}`, 'It is not UTF-8 text.'))
    return { games, mazes: mazes.filter(isText) }
  }

  async function add({ games, mazes }: Contents): Promise<Added> {
    const gameFiles = await read('checksum', reader => filesToAdd(reader, games))
    const added: Added = { newGames: gameFiles.length, knownGames: games.length - gameFiles.length, newMazes: 0 }
    try {
      await files.writeAll(gameFiles)
      if (mazes.length > 0)
        await addMazes(files, mazes, ownMazes().files, () => added.newMazes++)
      return added
    }
    catch (error) {
      const newGames = gameFiles.filter(([path]) => files.exists(path)).length
      return { ...added, newGames, failure: (error as Error).message }
    }
  }

  return inOrder({
    async save(game) {
      if (!isId(game.id))
        throw new Error('the game has no valid ID')
      return saveGame(files, game, () => readFamily(game))
    },
    load: id => find(gameWith(id)),
    locate: game => read('checksum', reader => locate(game, reader)),
    remove,
    async list() {
      const games = summarizeAll(await read('checksum', reader => reader.games()))
      const limit = now()
      games.sort((a, b) => descending(a.date, b.date) || descending(a.id, b.id))
      return [...games.filter(({ date }) => date <= limit), ...games.filter(({ date }) => date > limit)]
    },
    newestUnfinished,
    best(setup, exceptId) {
      const contest = contestOf({ ...setup, options: packOptions(setup.options) })
      return find(reader => reader.top(contest, ({ id }) => id !== exceptId))
    },
    dailyDays: () => read('replay', dailyDays),
    stars: () => read('replay', reader => Array.from({ length: STAGE_COUNT }, (_, index) => {
      const best = reader.top(STAGE_PREFIX + (index + 1))
      return best ? starsOf(best.record) : 0
    })),
    async mazes() {
      const bests = (reader: Reader) => foldersWith(MAZE_PREFIX, reader).flatMap(name => reader.top(name) ?? [])
      return withMazesOf((await read('checksum', bests).catch(() => [])).map(({ record }) => record), ownMazes())
    },
    contents,
    add,
    loadPreferences: () => files.refresh().then(() => findPreferences(files, skip).choices),
    savePreferences: changes => files.refresh().then(() => changePreferences(files, changes, skip)),
  })
}

function summarizeAll(games: LatestState[]): Summary[] {
  const matches = groupBy(games.filter(({ record }) => record.match), ({ id }) => matchOf(id))
  const openRounds = new Set([...matches.values()].flatMap(openRoundsAmong))
  return games.map(game => summarize(game, isResumable(game.record) || openRounds.has(game)))
}
