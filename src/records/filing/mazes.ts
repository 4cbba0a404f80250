import { BUILT_IN_MAZES } from '../../modes/built-in-mazes.ts'
import { writeDrawing } from '../../modes/drawing.ts'
import { type GameRecord, setupOf } from '../record.ts'
import type { MazeFiles } from '../store.ts'

export function isTaken(name: string, mazes: MazeFiles['files']): boolean {
  return BUILT_IN_MAZES.includes(name) || mazes.some(maze => maze.name.normalize() === name.normalize())
}

/** The player's maze files, and then any other maze in `records`, such as one that a friend sent. */
export function withMazesOf(records: GameRecord[], own: MazeFiles): MazeFiles {
  const files = [...own.files]
  for (const record of records) {
    if (record.maze && !isTaken(record.maze, files))
      files.push({ name: record.maze, text: writeDrawing(setupOf(record).options) })
  }
  return { ...own, files }
}
