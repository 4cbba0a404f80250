import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import {
  createMatchSetup, createRival, fromBattlesnake, Match, RecordError, SnakeGame, toBattlesnake,
} from '../../src/index.ts'

const OFFICIAL = readFileSync(new URL('../fixtures/battlesnake-request.json', import.meta.url), 'utf8')

function changed(change) {
  const request = JSON.parse(OFFICIAL)
  change(request)
  return request
}

function boardOf({ board: { snakes, ...board } }) {
  return { ...board, snakes: snakes.map(({ body, health }) => ({ body, health })) }
}

test('an official request gives its position, with y from the top and a stacked tail as growth', () => {
  const request = changed((request) => { request.you = request.board.snakes[2] })
  const { match, seat } = fromBattlesnake({ ...request, unknown: 1 })
  expect([seat, match.status]).toEqual([2, 'ready'])
  expect(match.snakes[seat]).toMatchObject({ body: [[9, 1]], growing: 2, health: 100 })
  expect(match.options).toMatchObject({ cols: 11, wrap: false, hunger: true, minFood: 1, foodChance: 15 })
  expect(boardOf(toBattlesnake(match, seat))).toEqual(boardOf(request))
})

test.each([
  { mode: 'battlesnake' },
  { mode: 'royale' },
  { mode: 'royale', wrap: true },
  { mode: 'constrictor', wrap: true, cols: 7, rows: 7 },
  { mode: 'versus', cols: 9, rows: 7, wrap: true },
])('each tick of a match survives the trip through a request: %o', (choice) => {
  const { options, position } = createMatchSetup({ ...choice, seed: 'trip', players: 4 })
  const [match, rival] = [new Match(options, position), createRival(1)]
  while (match.status !== 'finished') {
    match.tick(match.snakes.map((_, seat) => rival(match, seat)))
    const request = toBattlesnake(match, 0)
    const copy = fromBattlesnake(request)
    const again = toBattlesnake(copy.match, copy.seat)
    expect([again.turn, again.game, boardOf(again)]).toEqual([request.turn, request.game, boardOf(request)])
    expect(copy.match.status).toBe(match.status)
    expect(copy.match.snakes[copy.seat].died === null).toBe(match.snakes[0].died === null)
  }
})

test.each([
  ['royale', 'standard', { shrinkEvery: 25, hazardDamage: 14 }],
  ['standard', 'royale', { shrinkEvery: 25, hazardDamage: 14 }],
  ['wrapped', 'hz_islands_bridges', { shrinkEvery: null, hazardDamage: 14, wrap: true }],
  ['constrictor', 'standard', { alwaysGrow: true, hazardDamage: 0 }],
])('the ruleset %s on the map %s gives its rules', (name, map, options) => {
  const request = changed(({ game }) => Object.assign(game, { map, ruleset: { ...game.ruleset, name } }))
  expect(fromBattlesnake(request).match.options).toMatchObject(options)
})

test('another map keeps its hazards, stacked as they are, except those outside the board', () => {
  const hazards = [{ x: 9, y: 2 }, { x: 9, y: 2 }, { x: 9, y: 13 }]
  const { match } = fromBattlesnake(changed(({ board }) => Object.assign(board, { hazards })))
  match.tick(['up', 'up', 'up', 'up'])
  expect([match.hazards, match.snakes[0].health]).toEqual([[[9, 8], [9, 8]], 100 - 1 - 2 * 14])
})

test('a lone survivor has won, but a solo snake plays on until it dies', () => {
  const alone = name => fromBattlesnake(changed((request) => {
    request.game.ruleset.name = name
    request.board.snakes = [request.you = request.board.snakes[0]]
  })).match
  expect(alone('standard')).toMatchObject({ status: 'finished', winner: 0 })
  const solo = alone('solo')
  solo.tick(['right'])
  expect([solo.status, solo.winner, solo.peek(0, 'right')]).toEqual(['active', null, 'wall'])
  solo.tick(['right'])
  expect([solo.status, solo.winner]).toEqual(['finished', null])
})

test('a request written by hand needs only the board and you', () => {
  const snake = (id, y) => ({ id, health: 9, body: [{ x: 1, y }, { x: 0, y }] })
  const board = { width: 7, height: 7, snakes: [snake('a', 0), snake('b', 6)], food: [{ x: 0, y: 0 }], hazards: null }
  const { match, seat } = fromBattlesnake({ board, you: { id: 'b' } })
  expect([seat, match.snakes[seat].heading, match.food]).toEqual([1, 'right', []])
})

test.each([
  ['squads', ({ game }) => { game.ruleset.name = 'squad' }],
  ['squads', ({ board }) => board.snakes.forEach((snake, seat) => { snake.squad = `team ${seat % 2}` })],
  ['9 snakes', ({ board }) => board.snakes.push(...[...'56789'].map(id => ({ ...board.snakes[0], id })))],
  ['the same id', ({ board }) => { board.snakes[1].id = board.snakes[0].id }],
  ['2x11', ({ board }) => { board.width = 2 }],
  ['"board.snakes.1.body"', ({ board }) => { board.snakes[1].body = [] }],
  ['"you"', (request) => { delete request.you }],
  ['has a gap', ({ board }) => board.snakes[0].body.unshift({ x: 5, y: 4 })],
  ['off the board', ({ board }) => board.food.push({ x: 11, y: 0 })],
])('a request that cannot be played is refused with its cause: %s', (cause, change) => {
  expect(() => fromBattlesnake(changed(change))).toThrow(cause)
  expect(() => fromBattlesnake(changed(change))).toThrow(RecordError)
})

test('there is no request for a seat that the match does not have', () => {
  for (const seat of [2, -1, undefined])
    expect(() => toBattlesnake(new Match(), seat)).toThrow('seat must be')
})

const TOP = [[5, 0], [5, 1], [5, 2]]
const RIVAL = [[7, 0], [7, 1], [7, 2], [7, 3]]

test.each([
  ['at the top edge', {}, {}, 'up', '5,11 5,10 5,9', 49],
  ['while it grows', {}, { growing: 2 }, 'up', '5,11 5,10 5,9 5,8 5,8', 49],
  ['on its neck', {}, {}, 'down', '5,9 5,10 5,9', 49],
  ['of hunger, across an open edge', { wrap: true }, { health: 1 }, 'up', '5,0 5,10 5,9', 0],
  ['head to head, on food', {}, {}, 'right', '6,10 5,10 5,9 5,9', 100],
  ['in constrictor', { alwaysGrow: true }, { growing: 1 }, 'up', '5,11 5,10 5,9 5,8 5,8', 100],
])('a snake that dies %s is shown after its fatal move', (_, options, snake, move, cells, health) => {
  const snakes = [{ body: TOP, health: 50, ...snake }, { body: RIVAL }]
  const match = new Match({ cols: 11, rows: 11, hunger: true, ...options }, { snakes, food: [[6, 0]] })
  match.tick([move, 'left'])
  const { you } = toBattlesnake(match, 0)
  expect(you.body.map(({ x, y }) => `${x},${y}`).join(' ')).toBe(cells)
  expect(you).toMatchObject({ health, head: you.body[0], length: you.body.length })
})

test('so is the snake of a solo game', () => {
  const game = new SnakeGame({ cols: 11, rows: 11 }, { body: TOP })
  game.tick()
  expect(toBattlesnake(game, 0).you.body).toEqual([11, 10, 9].map(y => ({ x: 5, y })))
})

test.each([[3, 3], [3, 7], [5, 4]])('every level plays a given position on %ix%i', (width, height) => {
  const snakes = [0, 2].map(x => ({ id: `${x}`, health: 20, body: new Array(3).fill({ x, y: x }) }))
  for (const level of [1, 2, 3]) {
    for (const name of ['standard', 'wrapped', 'royale', 'constrictor', 'solo']) {
      const board = { width, height, snakes: name === 'solo' ? [snakes[0]] : snakes }
      const { match } = fromBattlesnake({ game: { ruleset: { name } }, board, you: snakes[0] })
      const rival = createRival(level)
      for (let tick = 0; tick < 2; tick++)
        match.tick(match.snakes.map((_, seat) => rival(match, seat)))
      expect(match.snakes.map(({ died }) => died)).not.toContain('wall')
    }
  }
  expect(() => new Match({ cols: width, rows: height })).toThrow('cols must be a whole number from 6')
})
