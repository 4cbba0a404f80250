import { readFileSync } from 'node:fs'
import { rename } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import type { Preferences } from '../store.ts'
import { entriesOf, flushFolder, withDraft } from './files.ts'
import type { Skip } from './game-reader.ts'

const VERSION = 1
const CHOICE = v.optional(v.string())
const FILE = v.object({
  version: v.literal(VERSION),
  choices: v.object({ mode: CHOICE, maze: CHOICE, size: CHOICE, speed: CHOICE, theme: CHOICE }),
})

/** The first of preferences.json, preferences-2.json and so on that is sound or absent. The others are left alone. */
export function findPreferences(folder: string, skip: Skip): { file: string, choices: Preferences } {
  const names = entriesOf(folder).map(entry => entry.name)
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'preferences.json' : `preferences-${number}.json`
    const file = join(folder, name)
    const choices = names.includes(name) ? readChoices(file) : {}
    if (choices !== null)
      return { file, choices }
    skip(file, 'The preferences are damaged, or from a newer version of temir-sg.')
  }
}

export async function writePreferences(folder: string, choices: Preferences, skip: Skip): Promise<void> {
  const text = `${JSON.stringify({ version: VERSION, choices })}\n`
  await withDraft(folder, text, draft => rename(draft, findPreferences(folder, skip).file))
  await flushFolder(folder)
}

function readChoices(file: string): Preferences | null {
  try {
    return v.parse(FILE, JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)))).choices
  }
  catch {
    return null
  }
}
