import { expect, test } from 'vitest'
import {
  BotError, builtInMaze, createGameSetup, newRecord, parseRecord, Playback, Recorder, serializeRecord, simulate,
  verifyRecord,
} from '../../src/index.ts'
import { Difference } from '../../src/sim/difference.ts'
import { intervalOf, Sample } from '../../src/sim/statistics.ts'
import { SoloTally } from '../../src/sim/tally.ts'

const outcome = (end, score, ticks) => ({ seed: `${end}${score}`, end, score, ticks })
const CLOCKWISE = ['up', 'right', 'down', 'left']
const circling = () => (match, seat) => CLOCKWISE[(CLOCKWISE.indexOf(match.snakes[seat].heading) + 1) % 4]
const reversing = () => (match, seat) => CLOCKWISE[(CLOCKWISE.indexOf(match.snakes[seat].heading) + 2) % 4]

function figuresOf(...outcomes) {
  const tally = new SoloTally()
  outcomes.forEach(each => tally.add(each))
  return tally.statistics()
}

test('the tally gives standard errors, a histogram of every game, the worst and the best', () => {
  const losses = [outcome('wall', 10, 4), outcome('body', 30, 4), outcome('stall', 30, 6)]
  const figures = figuresOf(outcome('full', 90, 2), ...losses)
  expect(figures).toMatchObject({ wins: 1, deaths: 2, stalls: 1, deathsByCause: { wall: 1, body: 1 }, meanTicks: 4 })
  expect([figures.worst.seed, figures.best.seed]).toEqual(['wall10', 'full90'])
  expect(figures.meanTicksError).toBeCloseTo(Math.sqrt(8 / 3) / 2)
  expect(figures.histogram.bins.map(bin => bin.games)).toEqual([1, 2, 0, 0, 0, 0, 0, 1])
  expect(figuresOf(outcome('full', 9, 5), outcome('goal', 9, 7)))
    .toMatchObject({ worst: { ticks: 7 }, best: { ticks: 5 } })
  expect(figuresOf()).toMatchObject({ games: 0, meanScore: null, worst: null, histogram: { bins: [] } })
})

test('a difference is taken game by game, so luck that both share adds no error', () => {
  const difference = new Difference()
  difference.add(outcome('wall', 110, 5), outcome('wall', 100, 4))
  difference.add(outcome('full', 910, 7), outcome('wall', 900, 4))
  expect(difference.figures()).toMatchObject({
    score: { mean: 10, error: 0 }, ticks: { mean: 2, error: 1 }, winRate: { mean: 0.5, error: 0.5 },
  })
})

test('wins against losses are called clear only if the exact test agrees, and then almost as soon', () => {
  function isClear(wins, losses) {
    const sample = new Sample()
    for (let game = 0; game < wins + losses; game++)
      sample.add(game < wins ? 1 : -1)
    return sample.differsFromZero()
  }
  for (let games = 1; games <= 100; games++) {
    let [losses, chance] = [0, 2 * 0.5 ** games]
    for (let p = chance; p <= 0.05; p += chance)
      chance *= (games - losses++) / losses
    // `losses` is now the fewest that the exact test calls luck.
    expect(isClear(games - losses, losses)).toBe(false)
    expect(losses < 2 || isClear(games - losses + 2, losses - 2)).toBe(true)
  }
})

test('the interval is Wilson\'s', () => {
  expect(intervalOf(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)])
  expect(intervalOf(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)])
})

test('the seats rotate, and a result is the bot\'s wherever it sat', async () => {
  const rows = []
  const onGame = ({ seat, end }, { match }) => rows.push([seat, end, match.seats.join()])
  const figures = await simulate({ mode: 'versus', seed: 'a', games: 3, bot: reversing, rivals: [1, 2], onGame })
  expect(rows).toEqual([[0, 'lost', 'bot-1,1,2'], [1, 'lost', '2,bot-1,1'], [2, 'lost', '1,2,bot-1']])
  expect(figures).toMatchObject({ wins: 0, draws: 0, losses: 3, deathsByCause: { body: 3 }, worst: { survived: 1 } })
})

test('to die together is a draw, and a match that will not end is stopped and counted', async () => {
  const choice = { mode: 'versus', seed: 'a', games: 2, cols: 12, rows: 12 }
  expect(await simulate({ ...choice, bot: reversing, rivals: [reversing] }))
    .toMatchObject({ draws: 2, stalls: 0, rivalDeathsByCause: { body: 2 } })
  const onGame = (_, record) => verifyRecord(record)
  expect(await simulate({ ...choice, bot: circling, rivals: [circling], onGame }))
    .toMatchObject({ draws: 2, stalls: 2 })
})

test('simulate refuses what it cannot play, and hands on a bot\'s error', async () => {
  await expect(simulate({ seed: 'a', bot: 5 })).rejects.toThrow('1, 2, 3, 4 or a function')
  await expect(simulate({ seed: 'a', bot: 4 })).rejects.toThrow('1, 2, 3 or a function in a solo game')
  await expect(simulate({ seed: 'a', rivals: [1] })).rejects.toThrow('rivals')
  await expect(simulate({})).rejects.toThrow('seed')
  const cause = new Error('lost')
  const error = await simulate({ seed: 'a', bot: () => () => Promise.reject(cause) }).catch(error => error)
  expect([error instanceof BotError, error.cause]).toEqual([true, cause])
})

test.each([
  [{ game: 5 }, 'game is unknown'],
  [{ seats: ['1', '2'] }, 'seats is unknown'],
  [{ mode: 'battlesnake', cols: 8 }, 'cols'],
  [{ mode: 'maze', rows: 9 }, 'rows'],
  [{ mode: 'arcade', wrap: false }, 'wrap'],
  [{ mode: 'daily', day: '2026-01-01', speed: 3 }, 'speed'],
  [{ stage: 2 }, 'stage'],
  [{ day: '2026-01-01' }, 'day'],
  [{ maze: builtInMaze('rooms') }, 'maze'],
  [{ mode: 'campaign', rivals: [1] }, 'rivals'],
  [{ onGame: true }, 'onGame'],
])('simulate throws for an option that it does not know or cannot use (%#)', async (options, name) => {
  await expect(simulate({ seed: 'a', games: 1, bot: 1, ...options })).rejects.toThrow(name)
})

test('the library records a game, reads it, plays it to a tick, and sees through a false score', () => {
  const recorder = new Recorder(newRecord(createGameSetup({ seed: 'a' })))
  const positions = []
  while (recorder.ending === null) {
    positions.push(recorder.game.position())
    recorder.tick([positions.length > 3 ? 'up' : null])
  }
  const record = parseRecord(serializeRecord(recorder.toRecord()))
  const playback = new Playback(record)
  playback.seek(6)
  expect(playback.game.position()).toEqual(positions[6])
  expect(() => verifyRecord({ ...record, score: 990 })).toThrow('claims a score of 990')
})

test('snakes that die on one tick share the mean of their places', async () => {
  const places = []
  const choice = { mode: 'versus', seed: 'a', games: 1, onGame: ({ place }) => places.push(place) }
  await simulate({ ...choice, bot: reversing, rivals: [reversing, reversing, 2] })
  await simulate({ ...choice, bot: reversing, rivals: [reversing] })
  await simulate({ ...choice, bot: 2, rivals: [reversing, reversing] })
  expect(places).toEqual([3, 1.5, 1])
})
