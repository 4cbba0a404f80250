import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createDiskStore } from '../../src/records/disk/store.ts'
import { newId } from '../../src/records/id.ts'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'temir-sg-store-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
  return entries.filter(entry => entry.isFile()).map(entry => join(entry.parentPath, entry.name))
}

export function openStore(folder = scratchFolder()) {
  const skipped = []
  const store = createDiskStore({ folder, onSkipped: (file, reason) => skipped.push({ file, reason }) })
  return {
    store,
    folder,
    skipped,
    save: (record, id = newId()) => store.save({ id, record }),
    fileOf: id => filesIn(folder).find(file => file.includes(`-${id}-`)),
  }
}
