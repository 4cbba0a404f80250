import { execFile } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withDistinctNames, withEntrants } from '../../../src/cli/flags/bot-flags.ts'
import { createRandom } from '../../../src/engine/random.ts'
import { publicName } from '../../../src/modes/series.ts'
import { countsPerSeed, scheduledPlayers } from '../../../src/sim/rank/schedule.ts'
import { Standings } from '../../../src/sim/rank/standings.ts'
import { intervalOfBatches, Sample } from '../../../src/sim/statistics.ts'
import { folderWith, run, safeMove, startSnake } from '../../sim/support.ts'
import { BIN, environment, scratchFolder, until } from '../../support/terminal.ts'

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const duel = (winner, loser) => [{ who: winner, place: 1, isWon: true }, { who: loser, place: 2, isWon: false }]
const tallyOf = keys => [...new Set(keys)].map(key => keys.filter(each => each === key).length)

/** Each seed is the same game twice, as when the seat makes no difference. */
function twice(winners) {
  const standings = new Standings(['a', 'b'], 2)
  winners.forEach(winner => standings.addSeed(times(2, () => duel(winner, winner === 'a' ? 'b' : 'a'))))
  return standings.figures(who => who)
}

test.each([[2, 2, 1], [5, 2, 10], [5, 3, 10], [6, 4, 15]])('%i entrants in groups of %i', (count, size, groups) => {
  const entrants = [...'abcdef'].slice(0, count)
  const { games, gamesEach } = countsPerSeed(count, size)
  const all = times(6 * games, index => scheduledPlayers(entrants, size, index + 1))
  const secondSeed = all.slice(games, 2 * games)
  const seats = secondSeed.flatMap(players => players.map((who, seat) => `${players.toSorted()} ${who} ${seat}`))
  expect(tallyOf(seats)).toEqual(times(groups * size * size, () => 1))
  expect(tallyOf(secondSeed.flat())).toEqual(entrants.map(() => gamesEach))
  // Over six seeds, every order of every group is played equally often.
  const orders = { 2: 2, 3: 6, 4: 24 }[size]
  expect(tallyOf(all.map(String))).toEqual(times(groups * orders, () => 6 * size / orders))
})

test('a game that is played twice counts once in the errors', () => {
  const [first] = twice(times(100, index => index < 58 ? 'a' : 'b'))
  expect(first).toMatchObject({ name: 'a', games: 200, wins: 116, meanPlace: 1.42, beat: { b: 116 } })
  // 116 of 200 independent games would be a clear lead, with an error of 0.035.
  expect(first.isAheadOfNext).toBe(false)
  expect(first.meanPlaceError).toBeCloseTo(Math.sqrt(0.58 * 0.42 / 99))
  expect(first.winInterval).toEqual([expect.closeTo(0.482, 3), expect.closeTo(0.672, 3)])
})

test('winning every game is no proof before the sixth seed', () => {
  expect([5, 6].map(seeds => twice(times(seeds, () => 'b'))[0].isAheadOfNext)).toEqual([false, true])
})

test.each([8, 40])('over %i seeds, equal entrants are seldom told apart, and the interval holds', (seeds) => {
  const random = createRandom('honest')
  const runs = times(1000, () => twice(times(seeds, () => random() < 0.5 ? 'a' : 'b'))[0])
  expect(runs.filter(({ isAheadOfNext }) => isAheadOfNext).length).toBeLessThan(60)
  // Counts are whole, so Wilson's interval misses 7% of the time for 8 tosses of a coin.
  expect(runs.filter(({ winInterval }) => winInterval[0] > 0.5).length).toBeLessThan(90)
})

test('one loss among many wins does not raise the interval', () => {
  const lowEnd = (losses) => {
    const wins = new Sample()
    times(10, seed => wins.add(seed === 0 ? 62 - losses : 62))
    return intervalOfBatches(wins, 62)[0]
  }
  expect(lowEnd(1)).toBeLessThan(lowEnd(0))
})

test('32 entrants of one server get 32 names, and so does a level that enters twice', () => {
  const namesOf = words => withDistinctNames(withEntrants({}, words)).bot.map(publicName)
  expect(new Set(namesOf(times(32, index => `http://localhost/${index}`))).size).toBe(32)
  expect(namesOf(['2', 'normal', 'easy'])).toEqual(['normal A', 'normal B', '1'])
})

test('rank rounds the games up, gives the same table on any number of jobs, and says what is unclear', async () => {
  const line = 'rank easy 2 twin=2 --games 45 --seed a'
  const out = scratchFolder()
  const [text, json] = await Promise.all([run(`${line} --jobs 1`), run(`${line} --jobs 2 --json --out ${out}`)])
  const { standings, results, seeds } = JSON.parse(json.stdout)
  expect(standings.map(({ name, games }) => [name, games])).toEqual([['normal', 48], ['twin', 48], ['easy', 48]])
  expect([seeds, results.length, readdirSync(out).length]).toEqual([12, 72, 72])
  expect(standings[2].wins).toBe(results.filter(row => row.places[row.players.indexOf('easy')] === 1).length)
  for (const { name, wins, meanPlace } of standings)
    expect(text.stdout).toMatch(new RegExp(`${name} +48 +${wins} .* ${meanPlace.toFixed(2)} \\+/- `))
  expect(text.stdout.match(/.*told apart.*/g)).toEqual(['normal and twin cannot be told apart.'])
})

test('rank counts draws, and suggests more games for entrants that it cannot tell apart', async () => {
  const cwd = folderWith({ 'bot.mjs': 'export default () => match => ["up", "down"][match.ticks % 2]' })
  const { stdout } = await run('rank a=bot.mjs b=bot.mjs --mode standard --games 12 --jobs 1', { cwd })
  expect(stdout).toMatch(/games of battlesnake[^]* Draws .*\n1 +a +12 +0 .*% +12 +1.50 /)
  expect(stdout).toContain('try --games 48.')
})

test('after Ctrl-C only whole seeds count, with their missed moves, and a loss can be replayed', async () => {
  const home = scratchFolder()
  const snake = await startSnake((state) => {
    if (snake.statesOf('start').length === 7 && state.turn === 0)
      child.kill('SIGINT')
    return { move: state.turn === 1 ? 'sideways' : safeMove(state) }
  })
  const args = [BIN, ...`rank mine=${snake.url}?token=SECRET 1 2 --seed a --timeout 0 --json`.split(' ')]
  let stdout
  const child = execFile(process.execPath, args, { env: environment(home) }, (_, text) => { stdout = text })
  await until(() => expect(stdout).toBeDefined())
  const { standings, ...report } = JSON.parse(stdout)
  expect([child.exitCode, stdout.includes('SECRET')]).toEqual([130, false])
  expect(report).toMatchObject({ interrupted: true, seeds: 1, games: 6, gamesWithMisses: 4 })
  expect(standings.map(({ games }) => games)).toEqual([4, 4, 4])
  const { invalid, worst } = standings.find(({ name }) => name === 'mine')
  expect(invalid).toBe(4)
  expect(snake.statesOf('start').map(({ game }) => game.id)).toContain(worst.gameId)
  expect((await run(`${worst.command.replace('temir-sg ', '')} --quiet`)).stdout).toMatch(/(easy|normal) wins/i)
})

test.each([
  ['1', 'from 2 to 32 entrants'],
  ['1 2 --players 3', 'at least 3 entrants'],
  ['1 human', 'a person cannot enter'],
  [`${times(32, () => 1).join(' ')} --players 4 --games 8`, '143840 games on each seed'],
])('rank refuses what it cannot play (%#)', async (line, cause) => {
  expect(await run(`rank ${line}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) })
})
