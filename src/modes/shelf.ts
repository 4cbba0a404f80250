import { BUILT_IN_MAZES, builtInMaze } from './built-in-mazes.ts'
import { MazeError, parseMaze } from './parse-maze.ts'
import type { Maze } from './setup.ts'

/** Every maze that can be chosen by name: the built-in ones, and the player's files. */
export class Shelf {
  readonly names = [...BUILT_IN_MAZES]
  /** For each file that is not a valid maze, the error, which has its name and line. */
  readonly problems = new Map<string, MazeError>()
  private readonly texts = new Map<string, string>()

  constructor(files: readonly { name: string, text: string }[] = []) {
    for (const { name, text } of files) {
      try {
        parseMaze(text, name)
        this.names.push(name)
        this.texts.set(name, text)
      }
      catch (error) {
        if (!(error instanceof MazeError))
          throw error
        this.problems.set(name, error)
      }
    }
  }

  /** The maze that the player means. Case and Unicode normalisation are ignored, and the extension is optional. */
  find(typed: string): string | undefined {
    const all = [...this.names, ...this.problems.keys()]
    const fold = (name: string) => name.normalize().toLowerCase()
    return all.find(name => name.normalize() === typed.normalize())
      ?? all.find(name => fold(name) === fold(typed))
      ?? all.find(name => fold(name).replace(/\.[^. ]*$/, '') === fold(typed))
  }

  /** Without `wrap`, the maze's own text decides its edges. Throws if the file is not a valid maze. */
  take(name: string, wrap?: true): Maze {
    if (this.problems.has(name))
      throw this.problems.get(name)
    return builtInMaze(name) ?? parseMaze(this.texts.get(name)!, name, { wrap })
  }
}
