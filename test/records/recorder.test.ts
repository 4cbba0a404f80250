import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BUILT_IN_MAZES, builtInMaze, MODES, setupFor } from '../../src/modes/index.ts'
import { parseRecord } from '../../src/records/parse.ts'
import { Playback } from '../../src/records/playback.ts'
import { serializeRecord, setupOf } from '../../src/records/record.ts'
import { Recorder } from '../../src/records/recorder.ts'
import { packWalls, unpackWalls } from '../../src/records/walls.ts'
import { begin, crash, forage, minute, view } from './games.ts'

const throughFile = record => parseRecord(Buffer.from(serializeRecord(record)))
const choices = fc.record({
  mode: fc.constantFrom(...MODES),
  cols: fc.integer({ min: 6, max: 20 }),
  rows: fc.integer({ min: 6, max: 20 }),
  speed: fc.constantFrom(1, 7.5, 1000),
  seed: fc.string({ unit: 'binary', minLength: 1 }),
  maze: fc.constantFrom(...BUILT_IN_MAZES).map(builtInMaze),
  day: fc.constantFrom('2027-01-01', '2028-02-29'),
})
const keysOfATick = fc.array(fc.constantFrom('up', 'right', 'down', 'left'), { maxLength: 3 })
const keysByTick = fc.array(keysOfATick, { maxLength: 30 })

test('a record plays back tick for tick, whatever keys were pressed', () => {
  fc.assert(fc.property(choices, keysByTick, (choice, keys) => {
    const recorder = begin(choice)
    const seen = [view(recorder.game)]
    for (const pressed of [...Array(25).fill(null), ...keys]) {
      if (recorder.game.result !== null)
        break
      pressed?.forEach(key => recorder.game.turn(key))
      if (pressed === null)
        forage(recorder, 1)
      else
        recorder.tick()
      seen.push(view(recorder.game))
    }
    const record = throughFile(recorder.toRecord(minute(0)))
    expect(record).toEqual(recorder.toRecord(minute(0)))
    expect(setupOf(record)).toEqual(setupFor(choice))
    const playback = new Playback(record)
    const replayed = [view(playback.game)]
    while (playback.step())
      replayed.push(view(playback.game))
    expect(replayed).toEqual(seen)
  }), { seed: 1, numRuns: 60 })
})

test('a resumed game goes on as if it had never stopped', () => {
  fc.assert(fc.property(choices, fc.nat(80), (choice, ticks) => {
    const unbroken = forage(begin(choice), ticks)
    const resumed = new Recorder(throughFile(unbroken.toRecord(minute(0))))
    expect(view(resumed.game)).toEqual(view(unbroken.game))
    expect(forage(resumed, 60).toRecord(minute(1))).toEqual(forage(unbroken, 60).toRecord(minute(1)))
  }), { seed: 2, numRuns: 40 })
})

test('turns are written as the ticks since the last one and a letter, and a waiting turn is left out', () => {
  const recorder = begin({ mode: 'arcade' })
  const turns = { 3: 'up', 4: 'left', 16: 'down' }
  for (let tick = 1; tick <= 20; tick++) {
    recorder.game.turn(turns[tick] ?? recorder.game.heading)
    recorder.tick()
  }
  recorder.game.turn('right')
  expect(recorder.toRecord(minute(0))).toMatchObject({ turns: '3ul12d', ticks: 20, cause: null })
})

test('walls are a bit a cell, on boards of any size', () => {
  const walls = [[0, 0], [6, 0], [0, 1], [6, 6]]
  expect(packWalls(walls, 7, 7)).toBe('8300000000008')
  expect(unpackWalls('8300000000008', 7)).toEqual(walls)
})

test('an imported game stays imported when it is resumed', () => {
  const record = { ...forage(begin(), 5).toRecord(minute(0)), imported: true }
  expect(new Recorder(record).toRecord(minute(1)).imported).toBe(true)
})

test.each([0, 9])('a game given up after %i ticks ends so again', (ticks) => {
  const recorder = forage(begin(), ticks)
  recorder.game.quit()
  const record = throughFile(recorder.toRecord(minute(0)))
  const playback = new Playback(record)
  playback.seek(Infinity)
  expect(playback.game.result).toEqual(recorder.game.result)
  expect(new Recorder(record).game.result).toEqual(recorder.game.result)
})

test('seeking goes both ways, and stops at the ends', () => {
  const recorder = begin({ mode: 'digits' })
  const seen = [view(recorder.game), ...Array.from({ length: 60 }, () => view(forage(recorder, 1).game))]
  const playback = new Playback(crash(recorder).toRecord(minute(0)))
  for (const tick of [40, 41, 7, 7, 60, 0, 33]) {
    playback.seek(tick)
    expect(view(playback.game)).toEqual(seen[tick])
    expect(playback.done).toBe(false)
  }
  playback.seek(1e9)
  expect([view(playback.game), playback.done, playback.step()]).toEqual([view(recorder.game), true, false])
  playback.seek(-5)
  expect(view(playback.game)).toEqual(seen[0])
})

test('a written record is one line of printable ASCII, whatever the seed', () => {
  expect(serializeRecord(begin({ seed: '\x1B[2J\x9B\x7F中🐍\uD800' }).toRecord(minute(0)))).toMatch(/^[ -~]+\n$/)
})
