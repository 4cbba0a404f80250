/**
 * A way of keeping files, which is all that the store's rules need: the disk, or a browser's IndexedDB.
 * A path is relative to the data folder and uses `/`, as in `games/unfinished/NAME.json`.
 */
export interface Files {
  /** Makes the reads below see what other copies of the game have written. The reads are synchronous, for speed. */
  refresh: () => Promise<void>
  /** The names of the files and folders in a folder. A missing folder is empty, and an unreadable one throws. */
  list: (folder: string) => string[]
  /** `null` if there is no such file. It throws if the file cannot be read. */
  read: (path: string) => Uint8Array | null
  exists: (path: string) => boolean
  /** When any game was last saved, in milliseconds since 1970. */
  lastSave: () => number
  /** Writes a file whole or not at all. It rejects with a short cause, which can follow "Not saved: ". */
  write: (path: string, text: string) => Promise<void>
  /** As `write`, but never replaces a file. If several copies try at once, only one gets `true`. */
  create: (path: string, text: string) => Promise<boolean>
  /** As `write` for each file, but faster. If it rejects, some of them may have been written. */
  writeAll: (files: [path: string, text: string][]) => Promise<void>
  /** Resolves to whether this call deleted the file. If several copies try at once, only one gets `true`. */
  remove: (path: string) => Promise<boolean>
}

/** Reports a file that is damaged, and is left as it is. */
export type Skip = (path: string, reason: string) => void

export const GAMES = 'games'
export const MAZES = 'mazes'
