import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIRECTIONS } from '../../src/engine/directions.ts'
import { STAGE_COUNT, stageSeed } from '../../src/modes/campaign/index.ts'
import { ALL_MODES, BUILT_IN_MAZES, builtInMaze, parseMaze } from '../../src/modes/index.ts'
import { BitWriter } from '../../src/records/code/bits.ts'
import { fromCode, toCode } from '../../src/records/code/index.ts'
import { writeRulebook } from '../../src/records/code/setup.ts'
import { fromWord, toWord } from '../../src/records/code/word.ts'
import { parseRecord } from '../../src/records/parse.ts'
import { RecordError, runOf } from '../../src/records/record.ts'
import { begin, finished, fixture } from './games.ts'

const PINNED = readFileSync(new URL('../fixtures/codes.jsonl', import.meta.url), 'utf8').trim().split('\n')
  .map(line => JSON.parse(line))

const GAME = finished(120)
const CODE = toCode(GAME)
const OTHER_CODE = toCode(finished(60))

const undated = record => ({ ...record, date: null })
const turnCount = ({ turns }) => turns.replace(/\d/g, '').length

/** Each turn is the ticks to wait, and then a move for each seat. */
function played(choice, turns, lastTicks = 0) {
  const recorder = begin(choice)
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks && recorder.ending === null; tick++)
      recorder.tick()
  }
  for (const [gap, ...moves] of turns) {
    wait(gap)
    recorder.tick(moves)
  }
  wait(lastTicks)
  return recorder.toRecord()
}

describe('the stored format', () => {
  const sorted = (_, value) => value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value
  const digestOf = record => createHash('sha1').update(JSON.stringify(undated(record), sorted)).digest('hex')

  // People keep codes, so no line of the fixture may ever change. A code names a built-in maze, a stage or a day, and
  // does not hold its walls. To edit one of those, first make src/records/code/setup.ts read the old one from a copy.
  test('a code opens the game that it always did', () => {
    for (const { name, code, digest } of PINNED) {
      // A code has no version. The digest holds the one that its record got when the line was pinned.
      const record = fromCode(code)
      const digests = Array.from({ length: record.version }, (_, index) => digestOf({ ...record, version: index + 1 }))
      expect(digests, name).toContain(digest)
    }
  })

  test('every mode, built-in maze and stage has a pinned code', () => {
    const stages = Array.from({ length: STAGE_COUNT }, (_, index) => `stage ${index + 1}`)
    const wanted = [...ALL_MODES, ...BUILT_IN_MAZES.map(name => `maze ${name}`), ...stages]
    expect(PINNED.map(({ name }) => name)).toEqual(expect.arrayContaining(wanted))
  })
})

describe('writing a code', () => {
  const MOVE = fc.constantFrom(null, null, ...DIRECTIONS)
  const GAP = fc.oneof({ weight: 6, arbitrary: fc.nat(3) }, { weight: 1, arbitrary: fc.nat(1000) })
  const CHOICE = fc.record({
    mode: fc.constantFrom(...ALL_MODES),
    seed: fc.stringMatching(/^[a-z2-9]{6}(#[1-9])?$/),
    seats: fc.array(fc.constantFrom('human', '1', '3'), { minLength: 2, maxLength: 8 }),
    lanes: fc.boolean(),
    speed: fc.constantFrom(1, 5.5, 12, 1000),
    wrap: fc.boolean(),
    maze: fc.option(fc.constantFrom(...BUILT_IN_MAZES).map(builtInMaze), { nil: undefined, freq: 2 }),
    stage: fc.integer({ min: 1, max: STAGE_COUNT }),
    day: fc.constantFrom('1999-01-01', '2026-12-31', '2100-02-28'),
    side: fc.constantFrom(11, 19, 25),
  }).map(({ side, ...choice }) => ({ ...choice, cols: side, rows: side }))

  test('any game comes back the same, from at most 48 characters and 2 for each turn', () => {
    fc.assert(fc.property(CHOICE, fc.array(fc.tuple(GAP, ...new Array(8).fill(MOVE))), GAP, (choice, turns, last) => {
      const record = played(choice, turns, last)
      const code = toCode(record)
      const extraSeats = Math.max(0, (record.options.players ?? 0) - 4)
      expect(code).toMatch(/^sg1[A-Za-z\d]+$/)
      expect(code.length).toBeLessThanOrEqual(48 + 2 * turnCount(record) + 3 * extraSeats)
      expect(undated(fromCode(code))).toEqual(undated(record))
    }), { seed: 1, numRuns: 150 })
  })

  test.each([
    ['300 turns that are 1000 ticks apart', 300, () => 999],
    ['30 turns that are 4000 ticks apart', 30, () => 3999],
    ['one very long wait among quick turns', 300, index => index === 150 ? 200_000 : 2],
  ])('the limit holds for %s', (_, count, gapAt) => {
    const turns = Array.from({ length: count }, (_, index) => [gapAt(index), index % 2 ? 'left' : 'up'])
    const record = played({ cols: 1000, rows: 1000, wrap: true, seed: 'k7m2pq' }, turns)
    expect(turnCount(record)).toBe(count)
    expect(toCode(record).length).toBeLessThanOrEqual(48 + 2 * count)
    expect(fromCode(toCode(record)).turns).toBe(record.turns)
  })

  test('the limit holds for four seats on a huge board, and for every stage', () => {
    const seats = ['human', '1', '2', 'http://localhost:8000']
    const round = played({ mode: 'versus', cols: 256, rows: 256, speed: 5.5, seed: 'k7m2pq#9', seats }, [], 40)
    const stages = Array.from({ length: STAGE_COUNT }, (_, index) => index + 1)
      .map(stage => played({ mode: 'campaign', stage, seed: stageSeed(stage) }, [], 40))
    for (const record of [round, ...stages])
      expect(toCode(record).length).toBeLessThanOrEqual(48)
  })

  test('it leaves out the ghost, the date, and the names of files and servers', () => {
    expect(toCode({ ...GAME, ghost: runOf(finished(60)), imported: true, date: new Date().toISOString() })).toBe(CODE)
    const round = played({ mode: 'versus', seats: ['human', 'http://secret.example', 'mine.js'] }, [], 5)
    expect(fromCode(toCode(round)).match.seats).toEqual(['human', 'bot', 'bot'])
    const maze = { ...builtInMaze('gem'), name: '/home/ann/gem.txt' }
    expect(fromCode(toCode(played({ mode: 'maze', maze }, [], 3))).maze).toBe('gem.txt')
  })

  test('it holds your own maze, any seed, and a stage that was tuned since', () => {
    const drawing = '.......\n.#...#.\n.......\n...<...\n.......\n.#...#.\n.......'
    const own = { ...parseMaze(drawing, 'pillars'), title: '庭 🐍', author: 'Ann' }
    const stage = parseRecord(fixture('stage'))
    for (const record of [
      played({ mode: 'maze', maze: own, seed: 'é 中\uD800' }, [[1, 'up']], 9),
      played({ mode: 'versus', maze: own }, [], 2),
      { ...stage, version: 5, caption: 'Old name', stage: { number: 1, par: 99 } },
    ])
      expect(undated(fromCode(toCode(record)))).toEqual(undated(record))
  })

  test('it refuses a game that does not play as it claims', () => {
    expect(() => toCode({ ...GAME, score: 9990 })).toThrow(/claims a score/)
  })
})

describe('reading a code', () => {
  const wrapped = (width, joint) => CODE.match(new RegExp(`.{1,${width}}`, 'g')).join(joint)

  test.each([
    ['among words', `I love sg1 and msg1: try ${CODE} if you dare`],
    ['in quotes and markup', `"\`_*${CODE}*_\`".`],
    ['in a link', `[race](https://example.com/sg1/temir-sg.html#${CODE})`],
    ['in an escaped link', `https://example.com/?to=temir-sg.html%23${CODE}&from=chat`],
    ['with text on the next line', `${CODE}\nbeat that`],
    ['wrapped', `${wrapped(20, '\r\n')}\r\nsee you`],
    ['wrapped and quoted', `> temir-sg race ${wrapped(17, '\n> > ')}\n> bye`],
    ['wrapped inside its prefix', wrapped(2, '\n> ')],
    ['with invisible breaks', wrapped(10, '\u200B\u00AD')],
    ['with hyphens', `${wrapped(20, '-')}-and more`],
    ['with a hyphen after every character', wrapped(1, '-')],
    ['after a nickname', `sg1lovernumber42: temir-sg race ${CODE}`],
    ['in a long chat with nicknames', `${'sg1fanatic4ever22: hi\nsg1LoverOfSnakes: hi\n'.repeat(30)}${CODE}`],
    ['twice, and once shortened', `${CODE.slice(0, 20)}… ${CODE} ${CODE}`],
  ])('it is found %s', (_, text) => {
    expect(undated(fromCode(text))).toEqual(undated(GAME))
  })

  test('any cut, and any changed, lost or added character, is refused', () => {
    for (let at = 3; at < CODE.length; at++) {
      const [before, here, after] = [CODE.slice(0, at), CODE[at], CODE.slice(at + 1)]
      const other = here === 'x' ? 'y' : 'x'
      const cuts = [before, `${before}\nand then some more words that follow it`, before + after]
      for (const text of [...cuts, before + other + after, before + here + other + after])
        expect(() => fromCode(text), text).toThrow('The code is cut short or changed')
    }
  })

  test('a text with no code, several games or a newer code says so', () => {
    expect(() => fromCode('hello sg1.json')).toThrow('has no temir-sg code')
    expect(() => fromCode(`> ${CODE}\n${OTHER_CODE}`)).toThrow('several games')
    expect(() => fromCode('hello sg1-final.json')).toThrow('has no temir-sg code')
    for (const damaged of [OTHER_CODE.slice(0, -4), OTHER_CODE.slice(0, 16), OTHER_CODE.replace(/(?<=^.{5})./, 'l')])
      expect(() => fromCode(`> ${CODE}\n${damaged}`)).toThrow('cut short')
    expect(() => fromCode(CODE.replace('sg1', 'sg2'))).toThrow('newer version')
    expect(() => fromCode(toWord(Uint8Array.of(0xF8, 0x80, 0, 0)))).toThrow('newer version')
  })

  test('a short code cannot ask for endless work', () => {
    function forged(ticks, turnCount) {
      const writer = new BitWriter()
      writeRulebook(writer, played({ wrap: true }, []))
      for (const value of [ticks, 0, 3, 0, turnCount])
        writer.number(value)
      return toWord(writer.bytes)
    }
    expect(fromCode(forged(1, 0)).ticks).toBe(1)
    expect(() => fromCode(forged(10_000_001, 0))).toThrow('over ten million ticks')
    expect(() => fromCode(forged(10_000_000, 10_000_000))).toThrow('cut short')
    expect(() => fromCode('sg1'.repeat(6_000_000))).toThrow('over 16 MB')
  })

  test('damaged contents under a correct checksum give a verified game or a RecordError', () => {
    const BODY = fc.constantFrom(...PINNED.map(({ code }) => fromWord(code)))
    const FLIPS = fc.array(fc.nat(240), { minLength: 1, maxLength: 3 })
    let refused = 0
    fc.assert(fc.property(BODY, FLIPS, (body, flips) => {
      const bytes = body.slice()
      for (const bit of flips)
        bytes[(bit >> 3) % bytes.length] ^= 1 << bit % 8
      let record
      try {
        record = fromCode(toWord(bytes))
      }
      catch (error) {
        refused++
        expect(error).toBeInstanceOf(RecordError)
        return
      }
      expect(parseRecord(JSON.stringify(record))).toEqual(record)
    }), { seed: 1, numRuns: 500 })
    expect(refused).toBeGreaterThan(250)
  })
})

test('a code is found after millions of spaces', () => {
  expect(fromCode(`🐍${' '.repeat(10_000_000)}${CODE}`).turns).toBe(GAME.turns)
})
