import { BUILT_IN_MAZES, builtInMaze } from './built-in-mazes.ts'
import { MazeError, parseMaze } from './parse-maze.ts'
import type { Maze } from './setup.ts'

/** Every maze that can be had by name: the built-in ones, and the player's files. */
export class Shelf {
  readonly names = [...BUILT_IN_MAZES]
  /** Why a file is no maze, with its name and line. */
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

  /** The name that was meant. Case and a file's extension may be left out. */
  find(typed: string): string | undefined {
    const all = [...this.names, ...this.problems.keys()]
    const wanted = typed.toLowerCase()
    return all.find(name => name === typed)
      ?? all.find(name => name.toLowerCase() === wanted)
      ?? all.find(name => name.toLowerCase().replace(/\.[^.]*$/, '') === wanted)
  }

  /** Without `wrap`, its edges are as its text says. A bad file throws. */
  take(name: string, wrap?: true): Maze {
    if (this.problems.has(name))
      throw this.problems.get(name)
    return builtInMaze(name) ?? parseMaze(this.texts.get(name)!, name, { wrap })
  }
}
