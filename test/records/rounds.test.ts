import fc from 'fast-check'
import { expect, test } from 'vitest'
import { builtInMaze, MATCH_MODES, setupFor } from '../../src/modes/index.ts'
import { publicName, roundWinner } from '../../src/modes/series.ts'
import { checkRecord, parseRecord } from '../../src/records/parse.ts'
import { Playback } from '../../src/records/playback.ts'
import { serializeRecord } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { playedOut } from '../support/games.ts'
import { openStore } from './places.ts'

const MOVE = fc.constantFrom(null, null, null, null, 'up', 'down', 'left', 'right')
const CHOICE = fc.record({
  mode: fc.constantFrom(...MATCH_MODES),
  seed: fc.string({ minLength: 1 }),
  seats: fc.array(fc.constantFrom('human', '1', 'bot.js'), { minLength: 2, maxLength: 4 }),
  wrap: fc.boolean(),
  maze: fc.constantFrom(undefined, builtInMaze('rooms')),
})

const begin = choice => new Recorder(newRecord(setupFor({ mode: 'versus', seed: 's', ...choice }), new Date()))

test('a round is verified, sought and resumed tick for tick, whatever its snakes did', () => {
  fc.assert(fc.property(CHOICE, fc.array(fc.tuple(MOVE, MOVE, MOVE, MOVE), { size: 'medium' }), (choice, ticks) => {
    const recorder = begin(choice)
    const positions = [recorder.game.position()]
    for (const moves of ticks) {
      recorder.tick(moves)
      positions[recorder.game.ticks] = recorder.game.position()
    }
    const record = parseRecord(Buffer.from(serializeRecord(recorder.toRecord(new Date()))))
    const playback = new Playback(record)
    for (const tick of [record.ticks, record.ticks >> 1, 0]) {
      playback.seek(tick)
      expect(playback.game.position()).toEqual(positions[tick])
    }
    expect(new Recorder(record).toRecord(new Date(record.date))).toEqual(record)
  }), { seed: 1, numRuns: 80 })
})

test('each seat has letters of its own, and turns on one tick are 0 ticks apart', () => {
  const recorder = begin({ seats: ['human', 'human', '1', '1'] })
  recorder.tick()
  recorder.tick(['down', 'up', 'down', 'up'])
  recorder.tick([null, 'left'])
  expect(recorder.toRecord(new Date())).toMatchObject({ version: 5, turns: '2d0U0s0NL' })
})

const round = playedOut({ mode: 'versus', seats: ['human', '1'] })
const other = { won: 'lost', lost: 'won', draw: 'won' }[round.cause]

test.each([
  ['the other result', { cause: other }, 'claims an ending'],
  ['no win for its winner', { match: { ...round.match, wins: [0, 0] } }, 'claims an ending'],
  ['a seat too many', { match: { seats: ['human', '1', '1'], wins: [1, 1, 1] } }, 'not those of versus mode'],
  ['no seats', { match: undefined }, 'not those of versus mode'],
  ['more food', { options: { ...round.options, minFood: 4 } }, 'not those of versus mode'],
  ['a turn of a third snake', { turns: `n${round.turns}` }, 'do not play out'],
])('a round that claims %s is refused', (_, changes, cause) => {
  expect(() => checkRecord({ ...round, ...changes })).toThrow(cause)
})

test('a round keeps one file, and two copies that differ by one turn of the second seat are both kept', async () => {
  const { store } = await openStore()
  const after = (...ticks) => {
    const recorder = begin({ seats: ['human', 'human'] })
    ticks.forEach(moves => recorder.tick(moves))
    return store.save({ id: 'another2', record: recorder.toRecord(new Date()) })
  }
  await after([])
  expect(await after([], ['up'])).toBe('another2')
  expect(await after([], ['up', 'up'], [])).toHaveLength(12)
  expect((await store.list()).map(({ ticks }) => ticks).sort()).toEqual([2, 3])
})

test.each([
  ['/home/ann/bots/sly.js', 'sly.js'],
  ['C:\\Users\\ann\\sly.js', 'sly.js'],
  ['./human', './human'],
  ['https://ann:secret@example.com:8000/token/?key=1', 'https://example.com:8000'],
])('a record calls the bot %s only %s', (given, name) => {
  expect(publicName(given)).toBe(name)
})

test.each([
  [[3, 5, 4], 1],
  [[null, 5, 5], null],
  [[null, 4, null], 1],
  [[null, null], null],
])('of snakes with the sizes %j, where null is dead, the round goes to %s', (sizes, winner) => {
  expect(roundWinner({ snakes: sizes.map(size => ({ size: size ?? 9, died: size ? null : 1 })) })).toBe(winner)
})
