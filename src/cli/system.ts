import type { UseGameOptions } from '../../composables/useGame.ts'
import type { Device } from '../terminal/tty.ts'

/** The process, as the commands see it. */
export interface System extends Device {
  args: string[]
  stderr: NodeJS.WriteStream
  /** The folder of the built package, which holds the browser's page. */
  distFolder: string
  /** What a worker thread runs. */
  threadFile: string
  /** `import()`, as Node has it: a bundler or a dev server would rewrite one in a command. */
  importModule: (url: string) => Promise<Record<string, unknown>>
  /** Only under `npm run dev`. */
  dev?: {
    /** Where the app was when it last stopped. It opens there in place of the command line's choice. */
    bookmark?: Pick<UseGameOptions, 'screen' | 'unsaved'>
    onStart: (stop: () => void) => void
    /** Starts the app again whenever this file changes, also outside the project. */
    watch: (file: string) => void
  }
}
