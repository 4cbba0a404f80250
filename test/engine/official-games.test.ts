import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { toBattlesnake } from '../../src/battlesnake/state.ts'
import { Match } from '../../src/index.ts'

// Eight games recorded from Battlesnake's own command (BattlesnakeOfficial/rules at 87e094e). A cell is two digits in
// base 36, x and then y from the top. A snake is [health, body, move], or null once dead. Hazards appear on a change.
const file = new URL('../fixtures/battlesnake-games.jsonl', import.meta.url)
const games = readFileSync(file, 'utf8').trim().split('\n').map(line => JSON.parse(line))

const cellsIn = text => (text.match(/\w\w/g) ?? []).map(cell => [...cell].map(digit => Number.parseInt(digit, 36)))
const sorted = cells => cells.map(String).sort()

function snakeOf([health, text]) {
  const cells = cellsIn(text)
  const body = cells.filter((cell, index) => String(cell) !== String(cells[index - 1]))
  return { body, growing: cells.length - body.length, health }
}

function hazardsAt({ turns }, ticks) {
  return cellsIn(turns.slice(0, ticks + 1).findLast(({ hazards }) => hazards)?.hazards ?? '')
}

function matchAt(game, ticks, seed) {
  const { ruleset, map, side, shrinkEvery, turns } = game
  const options = {
    cols: side, rows: side, seed, hunger: true, minFood: 0,
    wrap: ruleset === 'wrapped',
    alwaysGrow: ruleset === 'constrictor',
    ...[ruleset, map].includes('royale') && { hazardDamage: 14, shrinkEvery },
  }
  const { snakes, food } = turns[ticks]
  const position = { snakes: snakes.filter(Boolean).map(snakeOf), food: cellsIn(food), hazards: hazardsAt(game, ticks) }
  return new Match(options, { ...position, ticks })
}

function played(game, ticks, seed) {
  const match = matchAt(game, ticks, seed)
  match.tick(game.turns[ticks].snakes.filter(Boolean).map(([, , move]) => move))
  return match
}

test.each(games)('each turn of the official game $name leads to the next', (game) => {
  game.turns.slice(1).forEach((next, ticks) => {
    const living = played(game, ticks).snakes.filter(({ died }) => died === null)
    expect(living, `turn ${ticks}`).toMatchObject(next.snakes.filter(Boolean).map(snakeOf))
  })
})

test.each(games)('the hazards of $name change only as one of our seeds changes them', (game) => {
  game.turns.slice(1).forEach((_, ticks) => {
    const official = String(sorted(hazardsAt(game, ticks + 1)))
    const isSame = seed => String(sorted(played(game, ticks, seed).hazards)) === official
    expect([...'abcdefghijklmnop'].some(isSame), `turn ${ticks}`).toBe(true)
  })
})

test.each(games.filter(({ name }) => !name.includes('-by-')))('a request of $name has the official rules', (game) => {
  const ticks = game.turns.length - 2
  const { game: { ruleset, map }, board } = toBattlesnake(matchAt(game, ticks), 0)
  const settings = { hazardDamagePerTurn: 14, royale: { shrinkEveryNTurns: game.shrinkEvery } }
  expect({ ...ruleset, map }).toMatchObject({ name: game.ruleset, map: game.map, settings })
  expect(board.hazards).toEqual(hazardsAt(game, ticks).map(([x, y]) => ({ x, y: game.side - 1 - y })))
})
