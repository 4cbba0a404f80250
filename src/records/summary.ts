import { contestOf } from './filing/names.ts'
import { isResumable } from './record.ts'
import type { StoredGame, Summary } from './store.ts'

export function summarize({ id, record }: StoredGame, canContinue: boolean): Summary {
  const { mode, maze, day, score, length, ticks, cause, date, imported, practice, caption, stage, match } = record
  const { cols, rows, startSpeed, seed, wrap = false } = record.options
  const ghost = record.ghost && { ...record.ghost, turns: undefined }
  return {
    id, contest: contestOf(record), mode, maze, day, cols, rows, startSpeed, seed, wrap,
    score, length, ticks, cause, date, imported, practice, caption, stage, match, ghost, canContinue,
  }
}

export function summarizeUnsaved(game: StoredGame): Summary {
  return { ...summarize(game, isResumable(game.record)), isUnsaved: true }
}
