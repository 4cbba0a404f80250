import { idFromContent } from '../filing/adding.ts'
import { parseRecord } from '../parse.ts'
import { isBotsGame, RecordError } from '../record.ts'
import type { Contents, Store } from '../store.ts'
import { isBackup, jsonIn, type Line, linesOf, readEntry } from './format.ts'

/** Each batch lists the store's folders again. A fixed number of batches keeps the whole import linear. */
const BATCHES = 25
const MIN_BATCH_LINES = 100
const LINE_FEED = 10

export interface ImportReport {
  /** How much of the file has been dealt with, from 0 to 1. */
  progress: number
  newGames: number
  knownGames: number
  newMazes: number
  /** The damaged lines, or 1 for a file that is refused whole. */
  refused: number
  /** A sentence for each refusal, and for whatever else kept a game from being imported. */
  problems: string[]
}

export const emptyReport = (): ImportReport => {
  return { progress: 0, newGames: 0, knownGames: 0, newMazes: 0, refused: 0, problems: [] }
}

function refuse(report: ImportReport, error: unknown, line?: Line): void {
  if (!(error instanceof RecordError))
    throw error
  report.refused++
  report.problems.push(line ? `Line ${line.number}: ${error.message}` : error.message)
}

/** Verifies a backup one batch at a time, and notes in `report` what is wrong with it. */
function* batchesOfBackup(backup: Uint8Array, report: ImportReport): Generator<Contents> {
  const lines = linesOf(backup)
  const last = lines.at(-1)!
  const batchSize = Math.max(MIN_BATCH_LINES, Math.ceil(lines.length / BATCHES))
  let expectedLines = 0
  for (let start = 0; start < lines.length; start += batchSize) {
    const batch: Contents = { games: [], mazes: [] }
    for (const line of lines.slice(start, start + batchSize)) {
      try {
        const entry = readEntry(line.text)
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
    report.progress = Math.min(1, (start + batchSize) / lines.length)
    yield batch
  }
  if (expectedLines > lines.length)
    report.problems.push(`The backup is cut short: it has ${lines.length} of its ${expectedLines} lines.`)
  else if (backup.at(-1) !== LINE_FEED && last.text.startsWith('{') && jsonIn(last.text) === undefined)
    report.problems.push('The backup is cut short, in its last line.')
  else if (expectedLines === 0 && report.refused === 0)
    report.problems.push('The backup has lost its first line, so more may be missing.')
}

function* batchesOf(file: Uint8Array, report: ImportReport): Generator<Contents> {
  try {
    if (isBackup(file))
      return yield* batchesOfBackup(file, report)
    if (file.length === 0)
      throw new RecordError('The file is empty.')
    const record = parseRecord(file)
    if (isBotsGame(record))
      throw new RecordError('Only bots played that game, so it cannot be one of your records. It can be replayed.')
    yield { games: [{ id: idFromContent(record), record }], mazes: [] }
  }
  catch (error) {
    refuse(report, error)
  }
}

/**
 * Adds a backup, or one exported record, to the store. `onProgress` is called after each batch, and stops the import by
 * returning `false`. Whatever has been added stays, and importing the file again adds the rest.
 */
export async function importFile(
  store: Store, file: Uint8Array, onProgress?: (progress: number) => boolean | void,
): Promise<ImportReport> {
  const report = emptyReport()
  for (const batch of batchesOf(file, report)) {
    try {
      const added = await store.add(batch)
      report.newGames += added.games
      report.knownGames += batch.games.length - added.games
      report.newMazes += added.mazes
    }
    catch (error) {
      report.problems.push(`The import stopped: ${(error as Error).message}. Import the file again to finish it.`)
      break
    }
    // This also lets the screen be drawn, and keys be read.
    await store.settled()
    if (onProgress?.(report.progress) === false)
      break
  }
  return report
}
