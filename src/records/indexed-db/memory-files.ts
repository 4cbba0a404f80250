import type { Files } from '../filing/files.ts'

const UTF_8 = new TextEncoder()

function split(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf('/')
  return [path.slice(0, Math.max(0, slash)), path.slice(slash + 1)]
}

/** Files that last only as long as the page does. `entries` are pairs of a path and a text. */
export function memoryFiles(entries: [path: string, text: string][] = []): Files {
  /** For each folder, the text of each file by its name. */
  const folders = new Map<string, Map<string, string>>()

  function put(path: string, text: string): void {
    const [folder, name] = split(path)
    folders.set(folder, (folders.get(folder) ?? new Map()).set(name, text))
  }

  function textOf(path: string): string | undefined {
    const [folder, name] = split(path)
    return folders.get(folder)?.get(name)
  }

  function list(folder: string): string[] {
    const below = [...folders.keys()].filter(path => path.startsWith(`${folder}/`))
    const subfolders = new Set(below.map(path => path.slice(folder.length + 1).split('/')[0]))
    return [...subfolders, ...folders.get(folder)?.keys() ?? []]
  }

  entries.forEach(([path, text]) => put(path, text))
  return {
    refresh: async () => {},
    list,
    read(path) {
      const text = textOf(path)
      return text === undefined ? null : UTF_8.encode(text)
    },
    exists: path => textOf(path) !== undefined,
    lastSave: () => 0,
    write: async (path, text) => put(path, text),
    async create(path, text) {
      const isFree = textOf(path) === undefined
      if (isFree)
        put(path, text)
      return isFree
    },
    writeAll: async files => files.forEach(([path, text]) => put(path, text)),
    async remove(path) {
      const [folder, name] = split(path)
      return folders.get(folder)?.delete(name) ?? false
    },
  }
}
