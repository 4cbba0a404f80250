import { yieldIfBusy } from '../event-loop.ts'
import { holdsCode } from '../record-or-code.ts'
import { isBotsGame, RecordError } from '../record.ts'
import type { Added, Contents, Store } from '../store.ts'
import { isBackup, jsonIn, type Line, linesOf, readEntry, readExported } from './format.ts'
import { friendsCopyTest } from './live-copies.ts'

/** Each batch lists the store's folders again. A fixed number of batches keeps the whole import linear. */
const BATCHES = 25
const MIN_BATCH_LINES = 100
const LINE_FEED = 10

const ONLY_BOTS = 'Only bots played that game, so it cannot be one of your records. It can be replayed.'
const ONLY_A_CODE = 'The file has a game\'s code, which cannot be imported. To race that game, paste the code on Home.'

export interface ImportOptions {
  /** Gets how much of the file has been read, from 0 to 1, in steps of 0.01. */
  onProgress?: (progress: number) => void
  /** Stops the import. What has been added stays, and importing the file again adds the rest. */
  signal?: AbortSignal
}

export interface ImportReport extends Omit<Added, 'failure'> {
  isAborted: boolean
  /** The damaged lines, or 1 for a file that is refused whole. */
  refused: number
  /** A sentence for each refusal, and for whatever else kept a game from being imported. */
  problems: string[]
}

export const emptyReport = (): ImportReport => {
  return { isAborted: false, newGames: 0, knownGames: 0, newMazes: 0, refused: 0, problems: [] }
}

function refuse(report: ImportReport, error: unknown, line?: Line): void {
  if (!(error instanceof RecordError))
    throw error
  report.refused++
  report.problems.push(line ? `Line ${line.number}: ${error.message}` : error.message)
}

/** Verifies a backup one batch at a time, and notes in `report` what is wrong with it. */
async function* batchesOfBackup(backup: Uint8Array, report: ImportReport, { onProgress, signal }: ImportOptions) {
  const lines = linesOf(backup)
  const last = lines.at(-1)!
  const batchSize = Math.max(MIN_BATCH_LINES, Math.ceil(lines.length / BATCHES))
  let expectedLines = 0
  for (let start = 0; start < lines.length; start += batchSize) {
    const batch: Contents = { games: [], mazes: [] }
    for (const line of lines.slice(start, start + batchSize)) {
      await yieldIfBusy(signal)
      onProgress?.(Math.floor(100 * (line.number - 1) / last.number) / 100)
      try {
        const entry = await readEntry(line.text, signal)
        // A bot's solo game would count as a best. A match of bots counts for nothing, and 0.4.0 took those.
        if ('game' in entry && entry.game.record.player !== undefined)
          throw new RecordError(ONLY_BOTS)
        if ('game' in entry)
          batch.games.push(entry.game)
        else if ('maze' in entry)
          batch.mazes.push(entry.maze)
        else
          expectedLines += 1 + entry.announced
      }
      catch (error) {
        refuse(report, error, line)
      }
    }
    yield batch
  }
  if (expectedLines > lines.length)
    report.problems.push(`The backup is cut short: it has ${lines.length} of its ${expectedLines} lines.`)
  else if (backup.at(-1) !== LINE_FEED && last.text.startsWith('{') && jsonIn(last.text) === undefined)
    report.problems.push('The backup is cut short, in its last line.')
  else if (expectedLines === 0 && report.refused === 0)
    report.problems.push('The backup has lost its first line, so more may be missing.')
}

async function* batchesOf(file: Uint8Array, report: ImportReport, options: ImportOptions): AsyncGenerator<Contents> {
  try {
    if (isBackup(file))
      return yield* batchesOfBackup(file, report, options)
    if (file.length === 0 || holdsCode(file))
      throw new RecordError(file.length === 0 ? 'The file is empty.' : ONLY_A_CODE)
    const game = await readExported(file, options.signal)
    if (isBotsGame(game.record))
      throw new RecordError(ONLY_BOTS)
    yield { games: [game], mazes: [] }
  }
  catch (error) {
    report.isAborted = options.signal?.aborted ?? false
    if (!report.isAborted)
      refuse(report, error)
  }
}

/** Adds a backup, or one exported record, to the store. */
export async function importFile(store: Store, file: Uint8Array, options: ImportOptions = {}): Promise<ImportReport> {
  const report = emptyReport()
  let isFriendsCopy: ReturnType<typeof friendsCopyTest> | undefined

  /** Resolves to the cause of a failure, if any. */
  async function add({ games, mazes }: Contents): Promise<string | undefined> {
    // The store is listed only once, before this file has added any live round to it.
    if (games.some(({ record }) => record.match?.live))
      isFriendsCopy ??= friendsCopyTest(await store.list())
    const own = games.filter(game => game.shared || !isFriendsCopy?.(game))
    const { newGames, knownGames, newMazes, failure } = await store.add({ games: own, mazes })
    report.newGames += newGames
    report.knownGames += knownGames + games.length - own.length
    report.newMazes += newMazes
    return failure
  }

  for await (const batch of batchesOf(file, report, options)) {
    const failure = await add(batch).catch((error: Error) => error.message)
    if (failure) {
      report.problems.push(`The import stopped: ${failure}. Import the file again to finish it.`)
      break
    }
  }
  return report
}
