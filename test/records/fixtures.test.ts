import { expect, test } from 'vitest'
import { parseRecord } from '../../src/records/parse.ts'
import { Playback } from '../../src/records/playback.ts'
import { fixture } from './games.ts'

// People keep and share records, so these files and their results are never to be updated.
test.each([
  ['classic', { cause: 'wall', score: 300, length: 32, ticks: 407, speed: 12, head: [27, 2], food: [4, 3] }],
  ['digits', { cause: 'body', score: 92, length: 94, ticks: 405, speed: 10, head: [17, 6], food: [17, 12] }],
  ['arcade', { cause: 'body', score: 1187, length: 94, ticks: 1175, speed: 14, head: [12, 1], food: [5, 4] }],
  ['maze', { cause: 'wall', score: 230, length: 26, ticks: 402, speed: 12, head: [27, 0], food: [22, 0] }],
  ['daily', { cause: 'body', score: 200, length: 23, ticks: 401, speed: 12, head: [9, 15], food: [1, 6] }],
  ['unfinished', { cause: null, score: 30, length: 6, ticks: 40, speed: 9, head: [3, 6], food: [8, 13] }],
  ['stage', { cause: 'goal', score: 60, length: 8, ticks: 82, speed: 6, head: [16, 4], food: [10, 1] }],
  ['open-edges', { cause: 'body', score: 83, length: 85, ticks: 256, speed: 10, head: [13, 5], food: [15, 3] }],
])('the %s record plays as it always did', (name, { cause, ...state }) => {
  const playback = new Playback(parseRecord(fixture(name)))
  playback.seek(Infinity)
  expect(playback.game).toMatchObject(state)
  expect(playback.game.result?.cause ?? null).toBe(cause)
})

test.each([
  ['versus', [[6, 3], [25, 2], [4, 3]], ['17 wall 27,13', '6 head 11,10', '14 null 23,2']],
  ['battlesnake', [[3, 6], [6, 2], [5, 5]], ['4 head 4,5', '4 head 5,4', '8 null 8,6', '10 body 8,9']],
  ['royale', [[10, 2], [3, 0]], ['12 null 8,4', '9 head 9,4', '12 hazard 7,0']],
  ['constrictor', [], ['21 body 3,6', '26 wall 0,0', '27 null 2,1']],
  ['expert', [[0, 6], [2, 3]], ['9 head 5,0', '9 head 3,0']],
  ['tiny-board', [[4, 0]], ['6 null 2,2', '7 wall 0,0']],
  ['live', [[1, 1], [4, 0], [10, 7]], ['12 wall 0,3', '17 rival 17,3', '9 null 17,5']],
  ['lanes', [[15, 5], [16, 5], [17, 4]], ['6 null 0,1', '3 head 14,4', '4 head 0,2', '3 head 14,6']],
  ['eight', [[26, 8], [27, 1], [27, 4], [21, 14], [27, 14], [14, 3], [2, 17], [12, 8]], [
    '7 rival 4,3', '9 null 27,8', '5 null 3,5', '6 null 5,2', '5 rival 8,9', '5 head 9,9', '5 head 8,10',
    '7 null 14,10',
  ]],
  ['eight-battlesnake', [[4, 1]], [
    '5 head 4,5', '4 null 4,2', '5 head 6,5', '6 null 0,8', '4 null 6,0', '3 head 3,9', '4 null 4,0', '4 null 5,7',
  ]],
])('the %s round plays as it always did', (name, food, snakes) => {
  const playback = new Playback(parseRecord(fixture(name)))
  playback.seek(Infinity)
  expect(playback.game.food).toEqual(food)
  expect(playback.game.snakes.map(({ size, died, head }) => `${size} ${died} ${head}`)).toEqual(snakes)
})

test('a live round keeps its names, and its result is that of its own seat', () => {
  const record = JSON.parse(String(fixture('live')))
  expect(parseRecord(fixture('live')))
    .toMatchObject({ cause: 'won', length: 9, match: { live: { seat: 2, names: ['Host', 'Easy', 'Zoë'] } } })
  for (const change of [{ seat: 0 }, { seat: 1 }, { seat: 3 }, { names: ['Host'] }]) {
    const match = { ...record.match, live: { ...record.match.live, ...change } }
    expect(() => parseRecord(JSON.stringify({ ...record, match }))).toThrow('The record')
  }
})
