import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parseRecord, simulate } from '../../../src/index.ts'
import { STAGES } from '../../../src/modes/campaign/index.ts'
import { folderWith, run, sim } from '../../sim/support.ts'
import { play, scratchFolder, storedGames } from '../../support/terminal.ts'

const UP = 'export default () => () => "up"'
const timeless = report => ({ ...report, ticksPerSecond: 0 })

test('the figures are the library\'s, whatever --jobs is', async () => {
  const line = '--mode battlesnake --level 2 --rival 1 --games 12 --seed a'
  const report = await sim(`${line} --jobs 3`)
  expect(timeless(await sim(`${line} --jobs 1`))).toEqual(timeless(report))
  expect(report).toMatchObject(await simulate({ mode: 'battlesnake', bot: 2, rivals: [1], games: 12, seed: 'a' }))
  expect(report.results.map(({ seed, seat }) => [seed, seat]).slice(0, 3)).toEqual([['a-1', 0], ['a-2', 1], ['a-3', 0]])
})

test('the games before the first that fails are reported, whatever --jobs is', async () => {
  const source = 'export default () => (game) => { if (game.food[0] === 3) throw new Error("no"); return "up" }'
  const cwd = folderWith({ 'bot.mjs': source })
  const one = await sim('--bot bot.mjs --seed a --jobs 1', { cwd })
  const three = await run('sim --json --bot bot.mjs --seed a --jobs 3', { cwd })
  expect(timeless(JSON.parse(three.stdout))).toEqual(timeless(one))
  expect(one.games).toBeGreaterThan(0)
  expect([three.status, three.stderr])
    .toEqual([2, `temir-sg: on seed a-${one.games + 1}, at tick 0, the bot threw: no (bot.mjs:1)\n`])
})

test('the command for a match\'s worst game seats everybody as they sat', async () => {
  const { worst } = await sim('--level 1 --rival 2 --maze pillars --wrap --games 2 --seed b --jobs 1')
  const { stdout } = await run(`${worst.command.replace('temir-sg ', '')} --quiet`)
  expect(stdout).toContain(`Normal wins the round after ${worst.ticks} ticks`)
  expect(worst.command).toContain(worst.seat === 0 ? '--level 1 --rival 2' : '--level 2 --rival 1')
})

test('a cleared stage is a win, and in a duel the bot keeps its seat', async () => {
  expect(await sim('--mode campaign --games 2 --jobs 1')).toMatchObject({ stage: 1, wins: 2, best: { end: 'goal' } })
  const duel = STAGES.findIndex(({ rivals }) => rivals) + 1
  const { results, worst } = await sim(`--stage ${duel} --level 2 --games 2 --seed a --jobs 1`)
  expect(results.map(({ seat }) => seat)).toEqual([0, 0])
  expect((await run(`${worst.command.replace('temir-sg ', '')} --quiet`)).stdout).toContain(`${worst.ticks} ticks`)
})

test('two bots play the same seeds, and the report gives the difference', async () => {
  const cwd = folderWith({ 'up.mjs': UP, 'on.mjs': 'export default () => game => game.heading' })
  const { stdout } = await run('sim --bot up.mjs --bot on.mjs --games 4 --seed a --out kept', { cwd })
  expect(stdout).toMatch(/up.mjs minus on.mjs\nWin rate +0.0%.*\nMean ticks +1.0 \+\/- 0.0 .*, which may be luck/)
  expect(readdirSync(join(cwd, 'kept')).slice(0, 3)).toEqual(['a-1-a.json', 'a-1-b.json', 'a-2-a.json'])
})

test('in 40 games, four wins against none may be luck, and six are not', async () => {
  const reversing = `(match, seat) => ['up', 'down'][match.ticks % 2]`
  const careful = `(match, seat) => ['up', 'right', 'down', 'left'].find(way => match.peek(seat, way) === null)`
  const winning = count => `let games = 0; export default () => games++ < ${count} ? ${careful} : ${reversing}`
  const cwd = folderWith({ 'four.mjs': winning(4), 'six.mjs': winning(6), 'none.mjs': winning(0) })
  const compare = bots => run(`sim --mode standard ${bots} --rival ./none.mjs --games 40 --jobs 1 --seed a`, { cwd })
  const { stdout } = await compare('--bot four.mjs --bot b=none.mjs')
  expect(stdout).toContain('10.0% +/- 4.8% (standard error), which may be luck')
  expect(stdout).toContain('four.mjs and b cannot be told apart.\nMore games may tell them apart: try --games 160.')
  expect((await compare('--bot b=none.mjs --bot six.mjs')).stdout).toContain('six.mjs is clearly ahead of b.')
})

test('--out keeps records that replay and race take, over no other file', async () => {
  const [home, cwd] = [scratchFolder(), folderWith({ 'kept/___a-1.json': 'mine' })]
  const { results } = await sim('--level 1 --size small --games 2 --seed ../a --out kept --jobs 1', { home, cwd })
  expect(readFileSync(join(cwd, 'kept/___a-1.json'), 'utf8')).toBe('mine')
  expect(readdirSync(join(cwd, 'kept'))).toHaveLength(3)
  for (const { file, ticks, score } of results)
    expect(parseRecord(readFileSync(file))).toMatchObject({ ticks, score })
  expect(storedGames(home)).toEqual([])
  await play(['race', results[0].file]).waitFor('Enter start')
})

test.each([
  ['sim --rival human', 'cannot go with sim'],
  ['sim --bot up.mjs --bot up.mjs --bot up.mjs', 'twice at most'],
  ['--watch --quiet --bot up.mjs --bot up.mjs', 'only once'],
  ['--bot up.mjs sim --bot up.mjs', 'both before and after sim'],
  ['sim --timeout 5', 'only for a bot of your own'],
  ['sim --out up.mjs', 'not a folder'],
])('%s is refused', async (line, cause) => {
  const refusal = await run(line, { cwd: folderWith({ 'up.mjs': UP }) })
  expect(refusal).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) })
})

test.each(['sim --games 3 --jobs 1', '--watch --quiet'])('after %s, a bot\'s exit handler has run', async (line) => {
  const bot = `import fs from 'node:fs'\nprocess.on('exit', () => fs.writeFileSync('learned', 'all'))\n${UP}`
  const cwd = folderWith({ 'bot.mjs': bot })
  await run(`${line} --bot bot.mjs`, { cwd })
  expect(readFileSync(join(cwd, 'learned'), 'utf8')).toBe('all')
})
