import type { UseGameOptions } from '../../composables/useGame.ts'
import type { Device } from '../terminal/tty.ts'

/** Everything that the commands need from the Node process. */
export interface System extends Device {
  args: string[]
  stderr: NodeJS.WriteStream
  /** The folder of the built package, which holds the window's files. */
  distFolder: string
  /** The entry file for worker threads. */
  threadFile: string
  /** Node's own `import()`. It is passed in because the bundler and the dev server rewrite `import()` calls. */
  importModule: (url: string) => Promise<Record<string, unknown>>
  /** Only under `npm run dev`. */
  dev?: {
    /** The app's state before the last reload. If set, it is opened instead of what the command line asks for. */
    bookmark?: Pick<UseGameOptions, 'screen' | 'unsaved'>
    onStart: (stop: () => void) => void
    /** Reloads the app whenever this file changes, even if it is outside the project. */
    watch: (file: string) => void
  }
}
