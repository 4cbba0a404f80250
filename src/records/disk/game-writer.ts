import { rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type GameRecord, serializeRecord } from '../record.ts'
import type { Receipt } from '../store.ts'
import { codeOf, flushFolder, withDraft } from './files.ts'
import { checksumOf, fileName, newId, placeOf, readPath, SAVING } from './names.ts'
import { makeRoom } from './shelf.ts'

/**
 * Saves a game in place of `previous`, by three renames. After each, the game is exactly one whole file:
 *
 * 1. The previous file moves to the saving folder. Of all who try, one succeeds, and that one has the ID.
 * 2. The new state replaces it there.
 * 3. It moves to its shelf.
 */
export async function writeGame(root: string, record: GameRecord, previous: Receipt | null): Promise<Receipt> {
  const text = serializeRecord(record)
  const checksum = checksumOf(text)
  const { shelf, rank } = placeOf(record)

  async function prepare(id: string): Promise<Receipt> {
    const name = fileName(rank, id, checksum)
    return { id, revision: `${shelf}/${await makeRoom(join(root, shelf), name)}${name}` }
  }

  async function saveNew(draft: string): Promise<Receipt> {
    const receipt = await prepare(newId())
    await rename(draft, join(root, receipt.revision))
    return receipt
  }

  async function replace(draft: string, old: Receipt): Promise<Receipt | null> {
    // A game in the saving folder may still have a live owner, who would go on with its ID.
    const receipt = await prepare(readPath(old.revision)?.shelf === SAVING ? newId() : old.id)
    const claimed = join(root, SAVING, fileName(rank, receipt.id, checksum))
    if (!await moveIfThere(join(root, old.revision), claimed))
      return saveNew(draft)
    await rename(draft, claimed)
    return await moveIfThere(claimed, join(root, receipt.revision)) ? receipt : null
  }

  const receipt = await withDraft(join(root, SAVING), text, draft => previous === null ? saveNew(draft) : replace(draft, previous))
  // Another copy continued this game from the saving folder before step 3.
  if (receipt === null)
    return writeGame(root, record, null)
  await flushFolder(dirname(join(root, receipt.revision)))
  return receipt
}

async function moveIfThere(from: string, to: string): Promise<boolean> {
  try {
    await rename(from, to)
    return true
  }
  catch (error) {
    if (codeOf(error) === 'ENOENT')
      return false
    throw error
  }
}
