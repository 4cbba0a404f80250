import { expect, test } from 'vitest'
import { createMatchSetup, createRival, Match } from '../../dist/index.js'
import { readBot, readRival, withDistinctNames, withEntrants } from '../../src/cli/flags/bot-flags.ts'
import { createGameSetup, fromCode, newRecord, parseRecord, serializeRecord, toCode } from '../../src/index.ts'
import { publicName } from '../../src/modes/series.ts'

const roundOf = (...seats) => newRecord(createGameSetup({ mode: 'battlesnake', seed: 'expert', seats }))

test('a record and a code keep the expert apart from a bot', () => {
  const record = roundOf('human', '4', 'bot.js')
  expect(parseRecord(serializeRecord(record))).toMatchObject({ match: { seats: ['human', '4', 'bot.js'] } })
  expect(fromCode(toCode(record))).toMatchObject({ match: { seats: ['human', '4', 'bot'] } })
})

test.each(['4', 'expert'])('a bot that an older release called %s stays a bot, and can be named again', (name) => {
  const old = { ...roundOf('human', 'bot.js'), version: 3, match: { seats: ['human', name], wins: [0, 0] } }
  const record = parseRecord(serializeRecord(old))
  expect(record.match.seats[1]).toBe(publicName(readRival(`${name}=bot.js`)))
  expect(fromCode(toCode(record)).match.seats[1]).toBe('bot')
})

test('the flags take the expert by name or number, and tell it from a bot of that name', () => {
  expect([readRival('Expert'), readRival('4'), readBot('expert')]).toEqual(['4', '4', '4'])
  expect(withDistinctNames(withEntrants({}, ['expert=a.js', 'expert'])).bot).toEqual(['expert A=a.js', '4'])
})

test('the expert looks further than level 3, and gives the same move on any machine', () => {
  const { options, position } = createMatchSetup({ mode: 'battlesnake', cols: 7, rows: 7, seed: 'deep-0' })
  const [match, normal] = [new Match(options, position), createRival(2)]
  while (match.ticks < 66)
    match.tick([normal(match, 0), normal(match, 1)])
  expect([3, 4].map(level => createRival(level)(match, 0))).toEqual(['right', 'up'])
})
