import { describe, expect, test } from 'vitest'
import { createBot, createRival } from '../../dist/index.js'
import { newestOpenStage, STAGE_COUNT, STAGES, stageSetup } from '../../src/modes/campaign/index.ts'
import { STAGE_MAZES } from '../../src/modes/campaign/mazes.ts'
import { parseMaze, SIZES, startEngine } from '../../src/modes/index.ts'
import { starsOf } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { verifyRecord } from '../../src/records/verify.ts'
import { hasty } from '../bots/hasty.ts'
import { drawMaze, roomAhead } from './cycle.ts'

const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]]
const MAX_TICKS = 5000
const NUMBERED = STAGES.map((stage, index) => ({ ...stage, number: index + 1 }))

function deadEnds(game) {
  const { cols, rows, wrap } = game
  const isFloor = (x, y) => (wrap || (x >= 0 && x < cols && y >= 0 && y < rows))
    && game.at((x + cols) % cols, (y + rows) % rows) !== 'wall'
  return Array.from({ length: cols * rows }, (_, cell) => [cell % cols, Math.floor(cell / cols)])
    .filter(([x, y]) => isFloor(x, y) && STEPS.filter(([right, down]) => isFloor(x + right, y + down)).length < 2)
}

test('there are twenty stages, each with a name, news and rules of its own', () => {
  const rulesOf = ({ number }) => JSON.stringify(stageSetup(number, { seed: 'same' }), (key, value) => {
    return key === 'stage' || key === 'caption' ? undefined : value
  })
  expect(STAGE_COUNT).toBe(20)
  for (const partOf of [({ name }) => name, ({ news }) => news, rulesOf])
    expect(new Set(NUMBERED.map(partOf)).size).toBe(20)
})

test('the first five are on the small board', () => {
  for (const number of [1, 2, 3, 4, 5])
    expect(stageSetup(number).options).toMatchObject(SIZES.small)
})

test('the first stage that has no star is open, or else the last', () => {
  const starsUpTo = cleared => STAGES.map((_, index) => index < cleared ? 1 : 0)
  expect([0, 7, 19, 20].map(cleared => newestOpenStage(starsUpTo(cleared)))).toEqual([1, 8, 20, 20])
})

test.each(Object.entries(STAGE_MAZES))('the maze %s has no floor that is cut off', (name, text) => {
  expect(drawMaze(parseMaze(text, name))).toEqual(text.replace('edges = open', '').trim().split(/\s+/))
})

describe.each(NUMBERED)('stage $number, $name', ({ number, name, news }) => {
  const setup = stageSetup(number, { player: '3' })

  test('fits a terminal of 40x12', () => {
    expect(name).toMatch(/^[ -~]{1,12}$/)
    expect(news).toMatch(/^[ -~]{1,38}$/)
    expect(setup.options.cols).toBeLessThanOrEqual(28)
    expect(setup.options.rows).toBeLessThanOrEqual(18)
  })

  test('has no dead end', () => {
    expect(deadEnds(startEngine(setup))).toEqual([])
  })

  test('starts with at least eight cells and a second of room ahead', () => {
    const game = startEngine(setup)
    const { head: [x, y], heading } = setup.match ? game.snakes[0] : game
    const { cols, rows, walls, speed } = game
    expect(roomAhead({ cols, rows, walls, start: { x, y, heading } })).toBeGreaterThanOrEqual(Math.max(8, speed))
  })

  test('is cleared by the autopilot, in a record that verifies', () => {
    const recorder = new Recorder(newRecord(setup, new Date(0)))
    const seats = setup.match?.seats.map((level, seat) => seat === 0 ? hasty : createRival(+level)) ?? [createBot(3)]
    while (recorder.ending === null && recorder.game.ticks < MAX_TICKS)
      recorder.tick(seats.map((move, seat) => move(recorder.game, seat)))
    const record = recorder.toRecord(new Date(0))
    expect(record.cause).toBe(setup.match ? 'won' : 'goal')
    expect(starsOf(record)).toBeGreaterThan(0)
    expect(() => verifyRecord(record)).not.toThrow()
  })
})
