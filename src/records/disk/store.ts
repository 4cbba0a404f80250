import { join, resolve } from 'node:path'
import envPaths from 'env-paths'
import { printable } from '../../modes/printable.ts'
import type { Skip } from '../filing/files.ts'
import { createStore } from '../filing/store.ts'
import type { Store } from '../store.ts'
import { diskFiles } from './disk-files.ts'
import { readMazes } from './mazes.ts'

export { UnreadableError } from './disk-files.ts'

export interface DiskStoreOptions {
  folder: string
  /** Called once for each file that is skipped. Both texts are safe to print. */
  onSkipped: Skip
}

export function dataFolder(env: Record<string, string | undefined>): string {
  return resolve(env.TEMIR_SG_HOME || envPaths('temir-sg', { suffix: '' }).data)
}

export function createDiskStore({ folder, onSkipped }: DiskStoreOptions): Store {
  return createStore(diskFiles(folder), {
    onSkipped: (path, reason) => onSkipped(printable(join(folder, path)), reason),
    ownMazes: () => readMazes(folder),
  })
}
