import { expect, test } from 'vitest'
import { SnakeGame } from '../../dist/index.js'
import { BUILT_IN_MAZES, builtInMaze, localDay, medalFor, MODES, setupFor } from '../../src/modes/index.ts'
import { createForager } from './forager.ts'

test.each([
  [0, 'none', { medal: 'bronze', points: 10 }],
  [10, 'bronze', { medal: 'silver', points: 190 }],
  [190, 'bronze', { medal: 'silver', points: 10 }],
  [200, 'silver', { medal: 'gold', points: 300 }],
  [500, 'gold', { medal: 'trophy', points: 300 }],
  [800, 'trophy', null],
])('a classic score of %i is %s', (score, medal, next) => {
  expect(medalFor('classic', score)).toEqual({ medal, next })
})

test('the smallest digit earns bronze', () => {
  expect(medalFor('digits', 1).medal).toBe('bronze')
})

/** The forager's median ticks to a medal, over the games in which it gets there. */
function ticksToMedals(mode, games) {
  const ticks = { silver: [], gold: [], trophy: [] }
  for (let index = 0; index < games; index++) {
    const maze = builtInMaze(BUILT_IN_MAZES[index % BUILT_IN_MAZES.length])
    const day = localDay(new Date(2027, 0, 1 + index))
    const game = new SnakeGame(setupFor({ mode, maze, seed: `m${index}`, day }).options)
    const forager = createForager(game)
    for (let held = 'none'; held !== 'trophy' && game.result === null;) {
      game.turn(forager())
      game.tick()
      const { medal } = medalFor(mode, game.score)
      if (medal !== held)
        ticks[medal]?.push(game.ticks)
      held = medal
    }
  }
  return Object.values(ticks).map(list => list.sort((a, b) => a - b)[list.length >> 1])
}

test('each medal takes the forager within a quarter of the ticks that it takes in classic', () => {
  const classic = ticksToMedals('classic', 20)
  for (const mode of MODES.filter(mode => mode !== 'classic')) {
    // Few digits games last to the trophy, so it takes more of them.
    ticksToMedals(mode, mode === 'digits' ? 40 : 10).forEach((ticks, medal) => {
      expect(Math.abs(ticks / classic[medal] - 1), `${mode}, medal ${medal}`).toBeLessThan(0.25)
    })
  }
})
