import * as v from 'valibot'
import { PREFERENCES } from '../schema.ts'
import type { Preferences } from '../store.ts'
import type { Files, Skip } from './files.ts'

const VERSION = 1
const FILE = v.object({ version: v.literal(VERSION), choices: PREFERENCES })

/** The first of preferences.json, preferences-2.json and so on that is valid or absent. The others are left alone. */
export function findPreferences(files: Files, skip: Skip): { file: string, choices: Preferences } {
  for (let number = 1; ; number++) {
    const file = number === 1 ? 'preferences.json' : `preferences-${number}.json`
    if (!files.exists(file))
      return { file, choices: {} }
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(files.read(file) ?? undefined)
      return { file, choices: v.parse(FILE, JSON.parse(text)).choices }
    }
    catch {
      skip(file, 'The preferences are damaged, or from a newer version of temir-sg.')
    }
  }
}

export function changePreferences(files: Files, changes: Preferences, skip: Skip): Promise<void> {
  const { file, choices } = findPreferences(files, skip)
  return files.write(file, `${JSON.stringify({ version: VERSION, choices: { ...choices, ...changes } })}\n`)
}
