import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lacksBots } from '../../src/app/round/seats.ts'
import { screenToContinue, screenToRace } from '../../src/app/round/start-game.ts'
import { parseRecord, RecordError } from '../../src/index.ts'
import { isResumable } from '../../src/records/record.ts'
import { START } from '../support/app.ts'
import { show } from '../support/screens.ts'
import { ROOT } from '../support/terminal.ts'

const EDITS = Number(process.env.RECORD_EDITS ?? 60)
const FOLDER = join(ROOT, 'test/fixtures/records')
const played = readdirSync(FOLDER).map(file => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')))
/** A record with no turns survives most edits of its rules, so more of these reach the screens. */
const unplayed = played.map(record => ({
  ...record, ticks: 0, score: 0, length: record.options.startLength ?? 3, cause: null, turns: '',
}))

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : []
  return children.flatMap(([key, child]) => [[[...path, key], child], ...pathsIn(child, [...path, key])])
}

function edit(record, [path, value]) {
  const copy = structuredClone(record)
  const parent = path.slice(0, -1).reduce((object, key) => object?.[key], copy)
  if (typeof parent === 'object' && parent !== null)
    parent[path.at(-1)] = value
  return copy
}

const fields = fc.constantFrom(...played.flatMap(record => pathsIn(record)))
const extremes = fc.constantFrom(undefined, null, true, false, '', 'human', '1', 0, 1, 2, 3, 4, 6, 21, 100, 2 ** 53 - 1)
const edits = fc.oneof(fields, fc.tuple(fields.map(([path]) => path), extremes))
const texts = fc.tuple(fc.constantFrom(...played, ...unplayed), fc.array(edits, { minLength: 1, maxLength: 2 }))
  .map(([record, changes]) => JSON.stringify(changes.reduce(edit, record)))

function accepted(text) {
  try {
    return [parseRecord(text)]
  }
  catch (error) {
    expect(error, text).toBeInstanceOf(RecordError)
    return []
  }
}

function screensFor(record) {
  const canContinue = isResumable(record) && !lacksBots(record, [])
  return [
    { name: 'replay', record, back: { name: 'home' } },
    screenToRace({ ...record, imported: true }, START),
    ...canContinue ? [screenToContinue({ id: null, record }, START)] : [],
  ]
}

test('an edited record is refused, or can be replayed, raced and continued', async () => {
  const records = fc.sample(texts, { seed: 1, numRuns: EDITS }).flatMap(accepted)
  expect(records.length).toBeGreaterThan(EDITS / 10)
  for (const record of records) {
    for (const screen of screensFor(record)) {
      const app = show(screen)
      for (const key of ['up', '?', 'escape', 'enter', 'p', 'm']) {
        await expect(app.text(key), JSON.stringify(record)).resolves.not.toContain('Not saved')
        app.clock.advance(1500)
      }
    }
  }
}, 1000 * EDITS)
