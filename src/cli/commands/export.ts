import { access, constants, lstat, readFile, realpath, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { detailsOf } from '../../battlesnake/state.ts'
import { linesOfGame, linesOfRecord, logText } from '../../battlesnake/write-log.ts'
import { backupText } from '../../records/backup/format.ts'
import { toCode } from '../../records/code/index.ts'
import { writeWhole } from '../../records/disk/files.ts'
import { continues } from '../../records/filing/states.ts'
import { shareableText } from '../../records/parse.ts'
import type { GameRecord } from '../../records/record.ts'
import type { Store } from '../../records/store.ts'
import { type AnyGame, findAnyGame, findStored, isGameUrl, readRecord, withStore } from '../files/find-game.ts'
import { refusalFor } from '../files/read-write.ts'
import { type Flags, refuseAny } from '../flags/flags.ts'
import { defaultSeat, snakeNames } from '../flags/tick-and-seat.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'
import { checkOldBackup } from './import.ts'

/** Throws a `Refusal` if something would be lost by replacing the file. */
type CheckOld = (file: string) => Promise<void>

async function isStored(store: Store, record: GameRecord): Promise<boolean> {
  for (const { id } of (await store.list()).filter(({ date }) => date === record.date)) {
    if (isDeepStrictEqual((await store.load(id))?.record, record))
      return true
  }
  return false
}

/** Refuses to overwrite a file unless its game is kept elsewhere. The name may be a mistake of tab completion. */
async function checkOverwrite(file: string, exported: GameRecord, store: Store): Promise<void> {
  const old = await readRecord(file).catch(() => null)
  if (old && (continues(exported, old) || await isStored(store, old)))
    return
  const content = old ? 'holds a different game that is not in your records' : 'is not a temir-sg record'
  throw new Refusal(`${file} exists and ${content}; choose another name, or delete it first.`)
}

async function writeExport(file: string, text: string, checkOld: CheckOld): Promise<void> {
  if (!await lstat(file).catch(() => null))
    return writeWhole(file, text)
  // A device or a pipe cannot be replaced, and an empty file, which may be standard output, has nothing to lose.
  const stats = await stat(file).catch(() => null)
  if (!stats?.isFile() || stats.size === 0)
    return writeFile(file, text)
  await checkOld(file)
  await access(file, constants.W_OK)
  const target = await realpath(file)
  // In a read-only folder, no temporary file can be made, so the file is written in place.
  const canReplace = await access(dirname(target), constants.W_OK).then(() => true, () => false)
  return canReplace ? writeWhole(target, text, stats.mode) : writeFile(target, text)
}

type Export = [text: string, checkOld: CheckOld]

function logOf({ stderr }: System, game: AnyGame): Export {
  const text = logText('log' in game
    ? linesOfGame(game)
    : linesOfRecord(game.record, defaultSeat(game), detailsOf(game.record, snakeNames(game))))
  if ('record' in game && game.record.mode === 'versus')
    stderr.write('temir-sg: Battlesnake has no versus, so the log says standard, with any walls as deadly hazards.\n')
  // The log of a game that was still running is the start of its whole log.
  return [text, async (file) => {
    if ((await stat(file)).size > text.length || !text.startsWith(await readFile(file, 'utf8')))
      throw new Refusal(`${file} exists and is not a log of this game; choose another name, or delete it first.`)
  }]
}

async function exportOf(system: System, store: Store, flags: Flags, id?: string): Promise<Export> {
  const { all, code, log } = flags
  if (log || isGameUrl(id)) {
    refuseAny(flags, ['all', 'code'], 'cannot go with --log or a URL')
    return logOf(system, await findAnyGame(system, store, id))
  }
  if (all) {
    const contents = await store.contents()
    return [backupText(contents), file => checkOldBackup(file, contents)]
  }
  const game = await findStored(store, id)
  const { record } = game
  return [code ? `${toCode(record)}\n` : shareableText(record, game), file => checkOverwrite(file, record, store)]
}

export async function exportGames(system: System, flags: Flags, id: string | undefined): Promise<void> {
  const { output, code } = flags
  if (code || id !== undefined)
    refuseAny(flags, ['all'], `cannot go with ${code ? '--code' : 'an ID; to write to a file, use -o FILE'}`)
  await withStore(system, async (store) => {
    const [text, checkOld] = await exportOf(system, store, flags, id)
    if (output === undefined)
      return void system.stdout.write(text)
    await writeExport(output, text, checkOld).catch((error) => {
      throw 'syscall' in error ? refusalFor(error, 'write', output) : error
    })
  })
}
