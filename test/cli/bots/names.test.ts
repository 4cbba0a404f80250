import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { continueCommand, lacksBots, namesOf } from '../../../src/app/round/seats.ts'
import { quote } from '../../../src/app/sharing/shell-quote.ts'
import { readBot, readRival, withDistinctNames } from '../../../src/cli/flags/bot-flags.ts'
import { newSeries, publicName } from '../../../src/modes/series.ts'
import { folderWith, run, safeMove, sim, startSnake } from '../../sim/support.ts'
import { play, scratchFolder, storedGames, until } from '../../support/terminal.ts'

const withSecrets = url => `${url.replace('//', '//ann:100%SECRET@')}/v2?user=me@example.com&token=SECRET`
const roundOf = players => ({ match: newSeries(players) })

test.each([
  ['http://127.0.0.1:8000?user=me@example.com&token=SECRET', 'http://127.0.0.1:8000'],
  ['http://ann:100%@[::1]:8000/path#a@b', 'http://[::1]:8000'],
  ['new=http://localhost/a?b=c', 'new'],
  ['bots/rate=0.1.js', './rate=0.1.js'],
])('the public name of %s is %s, and naming it again changes nothing', (who, name) => {
  expect([publicName(who), publicName(name)]).toEqual([name, name])
})

test('NAME= names a file, a URL or a level, but not a person, and takes no name of theirs', () => {
  expect(['a=b.js', 'a=hard', 'http://localhost?a=b'].map(readRival)).toEqual(['a=b.js', 'a=3', 'http://localhost?a=b'])
  expect(() => readRival('ann=human')).toThrow('only to a bot')
  expect(() => readBot('hard=b.js')).toThrow('already means a level')
})

test('--bot takes a level, and the report calls a named one a level', async () => {
  const { stdout } = await run('sim --mode constrictor --cols 7 --bot old=1 --bot normal --rival 1 --games 1 --jobs 1')
  expect(stdout).toMatch(/old and level 2 against level 1.*\nold is level 1\n/)
})

test('a continue command keeps the name, masks the secrets, and asks for the source that it does not know', () => {
  const players = ['human', `new=${withSecrets('http://localhost')}`, '2']
  expect(continueCommand('id', roundOf(players), players))
    .toBe('temir-sg continue id --rival "new=http://***@localhost/v2?***" --rival 2')
  expect(continueCommand('id', roundOf(players), [])).toBe('temir-sg continue id --rival new=FILE_OR_URL --rival 2')
})

test('a round stored with one name for two snakes of a server can be continued', () => {
  const rival = ['http://localhost/a', 'http://localhost/b']
  expect(lacksBots(roundOf(['human', ...rival]), ['human', ...withDistinctNames({ rival }).rival])).toBe(false)
})

test('two snakes of one server keep their own names in every seat', async () => {
  const { url } = await startSnake()
  const line = `--mode battlesnake --bot ${url}/a --rival ${url}/b --games 2 --timeout 0 --out ${scratchFolder()}`
  const { bot, rivals, sources, results } = await sim(line)
  const [a, b] = ['A', 'B'].map(letter => `${new URL(url).host} ${letter}`)
  expect([bot, rivals, sources]).toEqual([a, [b], { [a]: `${url}/a`, [b]: `${url}/b` }])
  expect(results.map(({ file }) => namesOf(JSON.parse(readFileSync(file, 'utf8')).match)))
    .toEqual([[a, b], [b, a]])
})

test('names reach the report and its --watch command, and a file with = in its name stays a file', async () => {
  const cwd = folderWith({ 'rate=1.mjs': 'export default () => () => "up"' })
  const { bot, rivals, worst } = await sim('--bot rate=1.mjs --rival boss=2 --games 2 --jobs 1 --seed a', { cwd })
  expect([bot, rivals]).toEqual(['./rate=1.mjs', ['boss']])
  expect((await run(`${worst.command.replace('temir-sg ', '')} --quiet`, { cwd })).stdout).toContain('boss wins')
})

test('a server gets its password and query string, and no report or record shows them', async () => {
  const logins = new Set()
  const echo = (state, response) => state.turn === 1
    ? void response.writeHead(500).end(`${response.req.url} SECRET ${response.req.headers.authorization}`)
    : { move: safeMove(state) }
  const snake = await startSnake(echo, undefined, ({ headers }) => logins.add(headers.authorization))
  const flags = `--mode battlesnake --bot ${withSecrets(snake.url)} --timeout 0 --seed a`
  const report = await sim(`${flags} --games 1`)
  const runs = [await run(`sim ${flags} --games 1`), await run(`--watch --quiet ${flags}`)]
  expect([...logins]).toEqual([`Basic ${btoa('ann:100%SECRET')}`])
  expect(snake.calls[1].path).toBe('/v2/start?user=me@example.com&token=SECRET')
  expect(report.servers[0].url).toBe(`${snake.url}/v2`)
  expect(report.servers[0].firstProblem).toContain('"/v2/move?*** *** Basic ***"')
  expect(JSON.stringify([report, runs])).not.toMatch(/SECRET|example/)
  expect(readFileSync(report.worst.file, 'utf8')).not.toMatch(/SECRET|example|\/v2/)
})

test('no error message shows them, even for a mistyped command line', async () => {
  const { url, close } = await startSnake()
  await close()
  const secret = withSecrets(url)
  const bare = secret.replace('http://', '')
  const flags = [`--bot ${secret}`, `--bots=${secret}`, `--rival ${bare}`, '--bot http://a:SECRET/x@[::1]']
  const lines = [...flags.map(line => `sim ${line}`), `export ${bare}`]
  for (const { status, stderr } of await Promise.all(lines.map(line => run(line))))
    expect([status, stderr]).toEqual([2, expect.not.stringContaining('SECRET')])
})

test('live play shows and stores a rival\'s name, and prints a continue command without its secrets', async () => {
  const [snake, home] = [await startSnake(), scratchFolder()]
  const terminal = play(['battlesnake', '--rival', `sly=${withSecrets(snake.url)}`, '--timeout', '0'], { home })
  await terminal.waitFor('sly')
  await until(() => expect(snake.statesOf('move').length).toBeGreaterThan(1))
  terminal.type('q')
  await terminal.waitFor('--rival "sly=http://***@')
  expect(storedGames(home)).toMatchObject([{ match: { seats: ['human', 'sly'] } }])
})

test.each([
  ['/home/ann lee/a.json', false, '"/home/ann lee/a.json"'],
  ['it\'s $5', false, '\'it\'\\\'\'s $5\''],
  ['C:\\Ann\'s $5\\a.json', true, '"C:\\Ann\'s $5\\a.json"'],
  ['say "hi"\\', true, '"say ""hi""\\\\"'],
])('%s is quoted for its shell (Windows: %s)', (word, isWindows, quoted) => {
  expect(quote(word, isWindows)).toBe(quoted)
})
