import type { Opening } from '../../composables/useGame.ts'
import type { RunningApp } from '../terminal/app.ts'

/** The process, as the commands see it. */
export interface System {
  args: string[]
  env: Record<string, string | undefined>
  stdin: NodeJS.ReadStream
  stdout: NodeJS.WriteStream
  stderr: NodeJS.WriteStream
  /** The folder of the built package, which holds the window's page. */
  distFolder: string
  /** `import()`, which does not work from code that was loaded through a code cache. */
  importModule: (url: string) => Promise<Record<string, unknown>>
  /** Under `npm run dev`: where to open in place of the command line's choice, and who stops the app for the next reload. */
  reload?: { opening: Opening | null, adopt: (app: RunningApp) => void }
}
