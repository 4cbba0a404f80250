import { expect, test } from 'vitest'
import { screenToContinue, screenToPlayAgain, screenToRace } from '../../src/app/round/start-game.ts'
import { startEngine } from '../../src/modes/index.ts'
import { fromCode, toCode } from '../../src/records/code/index.ts'
import { parseRecord } from '../../src/records/parse.ts'
import { isResumable, setupOf } from '../../src/records/record.ts'
import { begin, fixture, minute } from './games.ts'

const startOf = record => startEngine(setupOf(record)).snakes.map(({ body }) => body)

test.each(['versus', 'lanes', 'eight'])('every round that comes from the stored %s round has its start', (name) => {
  const record = parseRecord(fixture(name))
  const game = { id: 'abcdefgh', record }
  const followers = [
    fromCode(toCode(record)),
    screenToContinue(game, minute(0)).record,
    screenToRace(record, minute(0)).record,
    screenToPlayAgain(game, 'another', minute(0)).record,
    screenToPlayAgain({ ...game, record: { ...record, cause: 'quit' } }, 'another', minute(0)).record,
  ]
  for (const follower of followers)
    expect(startOf(parseRecord(JSON.stringify(follower)))).toEqual(startOf(record))
})

test('a new round has lanes from three snakes on, except in a stage', () => {
  const lanesOf = choice => begin(choice).game.lanes
  expect([2, 3, 4].map(count => lanesOf({ mode: 'versus', seats: new Array(count).fill('1') })))
    .toEqual([false, true, true])
  expect(begin({ mode: 'campaign', stage: 20 }).game).toMatchObject({ players: 3, lanes: false })
})

test.each([[4, true], [5, false]])('the code of a round of %i people can go on at one keyboard: %s', (count, fits) => {
  const record = fromCode(toCode(begin({ mode: 'versus', seats: new Array(count).fill('human') }).toRecord()))
  expect(isResumable(record)).toBe(fits)
  const { seats } = screenToRace(record, minute(0)).record.match
  expect(seats.filter(who => who === 'human')).toHaveLength(fits ? count : 1)
})
