import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { PREFERENCES } from '../schema.ts'
import type { Preferences } from '../store.ts'
import { makeFolder, writeWhole } from './files.ts'
import type { Skip } from './reader.ts'

const VERSION = 1
const FILE = v.object({ version: v.literal(VERSION), choices: PREFERENCES })

/** The first of preferences.json, preferences-2.json and so on that is valid or absent. The others are left alone. */
export function findPreferences(folder: string, skip: Skip): { file: string, choices: Preferences } {
  for (let number = 1; ; number++) {
    const file = join(folder, number === 1 ? 'preferences.json' : `preferences-${number}.json`)
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file))
      return { file, choices: v.parse(FILE, JSON.parse(text)).choices }
    }
    catch {
      if (!existsSync(file))
        return { file, choices: {} }
      skip(file, 'The preferences are damaged, or from a newer version of temir-sg.')
    }
  }
}

export async function writePreferences(folder: string, choices: Preferences, skip: Skip): Promise<void> {
  await makeFolder(folder)
  await writeWhole(findPreferences(folder, skip).file, `${JSON.stringify({ version: VERSION, choices })}\n`)
}
