import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSetup } from '../../src/modes/index.ts'
import { checkRecord, MAX_RECORD_BYTES, parseRecord } from '../../src/records/parse.ts'
import { RecordError, runOf } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { begin, fixture, forage, minute } from './games.ts'

const ESCAPE = '\x1B]0;secret\x07'
const data = name => JSON.parse(fixture(name).toString())
const [classic, maze, daily, open, stage] = ['classic', 'maze', 'daily', 'unfinished', 'stage'].map(data)
const [solo, duel] = [1, 9].map(number => begin({ mode: 'campaign', stage: number }).toRecord(minute(0)))
const round = begin({ mode: 'versus' }).toRecord(minute(0))
const reversed = object => Object.fromEntries(Object.entries(object).reverse())
const withOptions = (record, options) => ({ ...record, options: { ...record.options, ...options } })

function refusalOf(input) {
  const isRaw = input instanceof Uint8Array || typeof input === 'string'
  try {
    parseRecord(Buffer.from(isRaw ? input : JSON.stringify(input)))
    return null
  }
  catch (error) {
    expect(error).toBeInstanceOf(RecordError)
    expect(error.message).toMatch(/^[ -~]+\.$/)
    expect(error.message).not.toContain('secret')
    return error.message
  }
}

test.each([
  ['CRLF and indents', JSON.stringify(maze, null, 4).replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${JSON.stringify(maze)}`],
  ['keys in reverse', JSON.stringify(maze, (_, value) => value?.constructor === Object ? reversed(value) : value)],
  ['the date in another time zone', JSON.stringify({ ...maze, date: '2026-12-31T10:30:00+05:30' })],
  ['an unknown field', JSON.stringify({ ...maze, [ESCAPE]: ESCAPE })],
  ['padding up to the limit', JSON.stringify(maze).padEnd(MAX_RECORD_BYTES)],
])('%s changes nothing', (_, text) => {
  expect(parseRecord(Buffer.from(text))).toEqual(maze)
})

test.each([
  ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${JSON.stringify(classic)}`, 'utf16le'), 'not UTF-8'],
  ['Latin-1', Buffer.from(JSON.stringify({ ...maze, maze: 'é' }), 'latin1'), 'not UTF-8'],
  ['over 16 MB', JSON.stringify(classic).padEnd(MAX_RECORD_BYTES + 1), 'over 16 MB'],
  ['over ten million ticks', { ...classic, ticks: 10_000_001 }, 'over ten million ticks'],
  ['a ghost of over ten million ticks', { ...open, ghost: { ...runOf(open), ticks: 1e9 } }, 'over ten million ticks'],
  ['a ghost without turns', { ...open, ghost: { ...runOf(open), turns: undefined } }, '"ghost.turns"'],
  ['an empty file', '', 'not valid JSON'],
  ['half a file', JSON.stringify(classic).slice(0, 99), 'not valid JSON'],
  ['escape codes for JSON', ESCAPE, 'not valid JSON'],
  ['other JSON', { name: 'secret' }, 'not a temir-sg record'],
  ['null', 'null', 'not a temir-sg record'],
  ['a flood of values, unparsed', { ...classic, flood: Array(20_000).fill({}) }, 'not a temir-sg record'],
  ['a newer version', { format: 'temir-sg', version: 99 }, 'newer version'],
  ['a missing field', { ...classic, turns: undefined }, '"turns"'],
  ['an unknown mode', { ...classic, mode: ESCAPE }, '"mode"'],
  ['an unknown cause', { ...classic, cause: ESCAPE }, '"cause"'],
  ['a date with more in it', { ...classic, date: `2027-01-01 (${ESCAPE})` }, '"date"'],
  ['a day that is a path', { ...daily, day: '../../secret' }, '"day"'],
  ['a board that is too large', withOptions(classic, { cols: 1001 }), '"options.cols"'],
  ['walls that are not hex', withOptions(maze, { walls: ESCAPE }), '"options.walls"'],
  ['a stage that does not exist', { ...stage, stage: { number: 21, par: 95 } }, '"stage.number"'],
  ['an unknown turn', { ...classic, turns: '3k' }, '"turns"'],
  ['a count without a turn', { ...classic, turns: `${classic.turns}3` }, '"turns"'],
])('refuses %s', (_, input, message) => {
  expect(refusalOf(input)).toContain(message)
})

test.each([
  ['score', { ...classic, score: 9000 }, `claims a score of 9000, but its turns give ${classic.score}`],
  ['length', { ...classic, length: 900 }, 'claims a length of 900'],
  ['score of a ghost', { ...open, ghost: { ...runOf(open), score: 9000 } }, 'ghost claims a score of 9000'],
  ['ghost, from another board', { ...open, ghost: runOf(maze) }, 'ghost'],
  ['win', { ...classic, cause: 'full' }, 'ending'],
  ['life after the crash', { ...classic, cause: null }, 'ending'],
  ['crash', { ...open, cause: 'wall' }, 'ending'],
  ['tick after the crash', { ...classic, ticks: classic.ticks + 1 }, 'do not play out'],
  ['turn after the end', { ...classic, turns: `${classic.turns}999u` }, 'do not play out'],
  ['turn on no tick', { ...open, turns: `${open.turns}0u` }, 'do not play out'],
  ['reverse', { ...forage(begin(), 0).toRecord(minute(0)), ticks: 1, turns: 'r' }, 'do not play out'],
  ['daily, from another day', { ...daily, day: '2027-01-01' }, 'not those of daily mode'],
  ['daily, without a day', { ...daily, day: null }, 'not those of daily mode'],
  ['daily, slowed down', withOptions(daily, { startSpeed: 1 }), 'not those of daily mode'],
  ['day on a classic game', { ...classic, day: '2027-01-01' }, 'not those of classic mode'],
  ['maze, with walls cut short', withOptions(maze, { walls: '00' }), 'not those of maze mode'],
  ['maze, with no start on it', withOptions(maze, { start: { x: 99, y: 0, heading: 'up' } }), 'not those of maze mode'],
  ['maze, with no floor', withOptions(maze, { walls: 'f'.repeat(126) }), 'not those of maze mode'],
  ['solo stage, with players', withOptions(solo, { players: 4 }), 'not those of campaign mode'],
  ['solo stage, with no goal', withOptions(solo, { goal: undefined }), 'not those of campaign mode'],
  ['solo stage, with richer food', withOptions(solo, { foodScore: 1e300 }), 'not those of campaign mode'],
  ['duel, with a start', withOptions(duel, { start: solo.options.start }), 'not those of campaign mode'],
  ['duel, with endless food', withOptions(duel, { minFood: 0, foodChance: 100 }), 'not those of campaign mode'],
  ['round, after its match was won', { ...round, match: { ...round.match, wins: [3, 0] } }, 'ending'],
])('refuses a false %s', (_, record, message) => {
  expect(refusalOf(record)).toContain(message)
})

test('a stage still opens after its board, goal and par have been tuned', () => {
  const tuned = { ...withOptions(solo, { cols: 20, goal: 70, bonus: true }), stage: { number: 1, par: 80 } }
  expect([tuned, withOptions(duel, { wrap: true })].map(refusalOf)).toEqual([null, null])
})

const EASIER = [{ foodScore: 1000 }, { goal: 10 }, { startLength: 2 }]

test.each(EASIER)('refuses a classic game that was truly played with %j', (easier) => {
  const setup = createSetup({ seed: 's' })
  const opening = newRecord({ ...setup, options: { ...setup.options, ...easier } }, minute(0))
  const record = forage(new Recorder(opening), 50).toRecord(minute(0))
  expect(refusalOf(record)).toContain('not those of classic mode')
})

test('a maze\'s name loses its escape codes', () => {
  expect(checkRecord({ ...maze, maze: `a${ESCAPE}\x9B\u202E` }).maze).toBe('a?]0;secret???')
})

test('ten million ticks with a turn on each are within the limits', () => {
  const opening = begin({ mode: 'arcade' }).toRecord(minute(0))
  expect(refusalOf({ ...opening, ticks: 10_000_000, turns: 'urdl'.repeat(2_500_000) })).toBeNull()
})

test('any value in any field gives a record or a safe refusal', () => {
  const fields = [...Object.keys(maze), ...Object.keys(maze.options), 'ghost', 'practice']
  const records = fc.constantFrom(classic, maze, daily)
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(40))
  fc.assert(fc.property(records, fc.constantFrom(...fields), values, (record, field, value) => {
    refusalOf(field in maze.options ? withOptions(record, { [field]: value }) : { ...record, [field]: value })
  }), { seed: 1, numRuns: 1000 })
})
