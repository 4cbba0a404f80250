import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createDiskStore } from '../../src/records/disk/store.ts'

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'temir-sg-store-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function openStore(folder = scratchFolder()) {
  const skipped = []
  const store = createDiskStore({ folder, onSkipped: (file, reason) => skipped.push({ file, reason }) })
  return { store, folder, skipped, fileOf: receipt => join(folder, 'games', receipt.revision) }
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile()).map(entry => entry.name)
}
