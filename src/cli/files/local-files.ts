// The files that the terminal's import screen offers, since a terminal has no dialog to choose one.
import { readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { fileURLToPath } from 'node:url'
import type { LocalFiles } from '../../app/platform.ts'
import { MAX_BACKUP_BYTES } from '../../records/backup/format.ts'
import { readUpTo } from './read-write.ts'

const FOLDERS = ['.', '~/Downloads']
/** A backup under any name, or a game as `x` exports it. */
const IMPORTABLE = /\.jsonl$|^temir-sg-(?!tick-).*\.json$/i

/** A terminal pastes the path of a dropped file in quotes, with backslashes before its spaces, or as a URL. */
function plainPath(pasted: string): string {
  const path = pasted.trim().replace(/^(['"])(.*)\1$/, '$2')
  if (path.startsWith('file://'))
    return fileURLToPath(path)
  return (process.platform === 'win32' ? path : path.replace(/\\(.)/g, '$1')).replace(/^~(?=\/)/, homedir)
}

async function filesIn(folder: string) {
  const names = await readdir(plainPath(folder)).catch(() => [])
  return Promise.all(names.filter(name => IMPORTABLE.test(name)).map(async (name) => {
    const path = `${folder}/${name}`
    return { path, stats: await stat(plainPath(path)).catch(() => null) }
  }))
}

export const localFiles: LocalFiles = {
  async find() {
    const files = (await Promise.all(FOLDERS.map(filesIn))).flat().filter(({ stats }) => stats?.isFile())
    return files.sort((a, b) => b.stats!.mtimeMs - a.stats!.mtimeMs).map(({ path }) => path)
  },
  read: async path => readUpTo(plainPath(path), MAX_BACKUP_BYTES),
}
