import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { Match, parseRecord, Playback, SnakeGame } from '../../src/index.ts'
import { seatServerBot } from '../../src/sim/network/server-bot.ts'
import { greet } from '../../src/sim/network/server.ts'
import { scratchFolder, storedGames } from '../support/terminal.ts'
import { run, safeMove, sim, startSnake } from './support.ts'

/** One request of the official command, BattlesnakeOfficial/rules at 87e094e. */
const OFFICIAL = JSON.parse(readFileSync(new URL('../fixtures/battlesnake-request.json', import.meta.url), 'utf8'))

const seat = async (url, place = 0, limit = 0) =>
  seatServerBot({ ...await greet(url), timeout: 500, limit }, place, [url, url])

/** Every field's path and type. */
const shapeOf = (value, path = '') => Object(value) === value
  ? Object.entries(value).flatMap(([name, each]) => shapeOf(each, `${path}.${name.replace(/^\d+$/, 'N')}`))
  : [`${path}: ${typeof value}`]

test('every field of every call is as the API has it, and as the record plays', async () => {
  const looks = { color: '#123456', head: 'fang' }
  const info = { apiversion: '1', ...looks }
  const snake = await startSnake(state => ({ move: safeMove(state), shout: `at ${state.turn}` }), info)
  const bot = `me=${snake.url}/my/snake/?key=1`
  const line = `--mode battlesnake --bot ${bot} --rival 1 --games 2 --seed secret --timeout 9000`
  const { results, servers } = await sim(`${line} --out ${scratchFolder()}`)
  const [greeting, ...posts] = snake.calls
  expect(greeting).toMatchObject({ method: 'GET', path: '/my/snake/?key=1' })
  const ids = snake.statesOf('start').map(({ game }) => game.id)
  expect(new Set(ids).size).toBe(2)
  expect(JSON.stringify(posts)).not.toContain('secret')

  const expected = results.flatMap(({ file, seat, ticks }, number) => {
    const playback = new Playback(parseRecord(readFileSync(file)))
    const point = ([x, y]) => ({ x, y: 10 - y })
    function call(name, turn) {
      playback.seek(turn)
      const { snakes, food } = playback.game
      const all = snakes.map(({ body, growing, health, size, head, death }, place) => ({
        id: `snake-${place + 1}`, name: place === seat ? 'me' : 'easy', squad: '',
        health, length: size, head: point(death?.cell ?? head),
        body: [...death ? [death.cell] : [], ...body, ...Array(growing).fill(body.at(-1))].slice(0, size).map(point),
        latency: expect.stringMatching(/^\d+$/), shout: place === seat && turn > 0 ? `at ${turn - 1}` : '',
        customizations: { color: '#888888', head: 'default', tail: 'default', ...place === seat && looks },
      }))
      const { settings } = OFFICIAL.game.ruleset
      const ruleset = { name: 'standard', version: expect.any(String), settings }
      const game = { id: ids[number], ruleset, map: 'standard', timeout: 9000, source: 'custom' }
      const living = all.filter((_, place) => !snakes[place].died)
      const board = { width: 11, height: 11, food: food.map(point), hazards: [], snakes: living }
      const state = { game, turn, board, you: all[seat] }
      return { method: 'POST', path: `/my/snake/${name}?key=1`, type: 'application/json', agent: 'temir-sg', state }
    }
    return [call('start', 0), ...Array.from({ length: ticks }, (_, turn) => call('move', turn)), call('end', ticks)]
  })
  expect(posts).toEqual(expected)
  expect(new Set(shapeOf(posts[1].state))).toEqual(new Set(shapeOf(OFFICIAL)))
  expect(servers).toMatchObject([{ moves: posts.length - 4, late: 0, failed: 0, invalid: 0, firstProblem: null }])
  expect(servers[0].latencyMs.max).toBeGreaterThan(servers[0].latencyMs.mean)
})

test('a solo game, open edges and walls go in the API\'s terms', async () => {
  const snake = await startSnake()
  const position = { body: [[2, 1], [3, 1]], growing: 1, food: [4, 4] }
  for (const options of [{ walls: [[0, 0]] }, { wrap: true }])
    await (await seat(snake.url)).move(new SnakeGame({ cols: 7, rows: 6, ...options }, position))
  expect(snake.statesOf('move')).toMatchObject([{
    game: { ruleset: { name: 'solo', settings: { hazardDamagePerTurn: 100 } } },
    board: { width: 7, height: 6, hazards: [{ x: 0, y: 5 }], food: [{ x: 4, y: 1 }], snakes: [{ length: 3 }] },
    you: { health: 100, body: [{ x: 2, y: 4 }, { x: 3, y: 4 }, { x: 3, y: 4 }] },
  }, { game: { ruleset: { name: 'wrapped' } } }])
})

test('all servers are asked at once, under one id, and a dead one gets /end when the game is over', async () => {
  const waiting = []
  const snake = await startSnake((state) => {
    const move = state.you.id === 'snake-1' ? ['up', 'down'][state.turn] : safeMove(state)
    return new Promise((resolve) => {
      if (waiting.push(() => resolve({ move })) === state.board.snakes.length)
        waiting.splice(0).forEach(answer => answer())
    })
  })
  const seats = `--bot ${snake.url} --rival ${snake.url} --rival ${snake.url}`
  const { results } = await sim(`--mode battlesnake ${seats} --games 1 --seed a --timeout 0`)
  const [{ ticks, survived }] = results
  expect(survived).toBeLessThan(ticks)
  expect(snake.statesOf('end').map(({ turn }) => turn)).toEqual([ticks, ticks, ticks])
  expect(new Set(snake.calls.flatMap(({ state }) => state?.game.id ?? [])).size).toBe(1)
})

test.each([
  ['late', () => {}],
  ['failed', (_, response) => void response.writeHead(500).end('{"move":"down"}')],
  ['failed', (_, response) => void response.writeHead(201).end('{"move":"down"}')],
  ['failed', (_, response) => void response.writeHead(307, { location: '/elsewhere' }).end()],
  ['failed', (_, response) => void response.destroy()],
  ['invalid', () => ({ move: 'north' })],
  ['invalid', () => null],
  ['invalid', (_, response) => void response.end('down')],
  ['invalid', () => ({ move: 'down', shout: 'a'.repeat(70_000) })],
])('after a %s answer the snake repeats its last move, or goes up at first (%#)', async (miss, onMove) => {
  const snake = await startSnake(onMove)
  const player = await seat(snake.url, 1, miss === 'late' ? 50 : 0)
  const match = new Match({}, { snakes: [{ body: [[1, 1]] }, { body: [[5, 5]], heading: 'right' }] })
  expect(await player.move(match)).toBe('up')
  match.tick(['up', 'left'])
  expect(await player.move(match)).toBe('left')
  expect(player.server.answers).toMatchObject({ moves: 2, late: 0, failed: 0, invalid: 0, [miss]: 2 })
  expect(snake.statesOf('elsewhere')).toEqual([])
})

test('the worst game is kept apart from the player\'s own, and a server\'s text stays text', async () => {
  const [snake, home] = [await startSnake(({ turn }) => ({ move: turn ? '\x9B2J\u202E' : 'up' })), scratchFolder()]
  const { stdout } = await run(`sim --bot ${snake.url} --games 2 --timeout 0`, { home })
  expect(stdout).toContain('0 late, 0 failed, 22 invalid (the first time, the answer was "{"move":"?2J?"}")')
  const [, file] = stdout.match(/temir-sg replay (.*)\n$/)
  expect((await run(['replay', file, '--quiet'])).stdout).toContain('hit a wall after 12 ticks')
  expect([readdirSync(home), storedGames(home)]).toEqual([['sim'], []])
})

test('a server that is not there, or is no Battlesnake, is one message before the first game', async () => {
  const snake = await startSnake(undefined, { hello: 'world' })
  await expect(greet(snake.url)).rejects.toThrow('is not a Battlesnake')
  await snake.close()
  const stderr = expect.stringMatching(/^temir-sg: no Battlesnake answers at \S+: nothing is listening there.*\n$/)
  expect(await run(`sim --rival ${snake.url}`)).toEqual({ status: 2, stdout: '', stderr })
})

test('the names of the fields of an answer may be in any case', async () => {
  const snake = await startSnake(() => ({ Move: 'left' }), { APIVersion: '1' })
  expect(await (await seat(snake.url)).move(new SnakeGame())).toBe('left')
})

test.each([
  ['exits between two games', 'end', 'is gone: nothing is listening there'],
  ['exits during a move', 'move', 'is gone: '],
  ['fails every move of a game', 'never', 'failed every move of the game: the status was 500, with the answer "Oops"'],
])('when a rival %s, only the games before count', async (_, exitsAt, message) => {
  const snake = await startSnake((state, response) => {
    if (snake.statesOf('start').length <= 2)
      return { move: safeMove(state) }
    if (exitsAt === 'move')
      return state.turn < 2 ? { move: safeMove(state) } : void snake.close()
    response.writeHead(500).end('Oops')
  }, undefined, () => exitsAt === 'end' && snake.statesOf('end').length === 2 && snake.close())
  const line = `sim --json --mode battlesnake --level 1 --rival ${snake.url} --seed a --timeout 0`
  const { status, stdout, stderr } = await run(line)
  expect([status, JSON.parse(stdout)]).toMatchObject([2, { games: 2, gamesWithMisses: 0 }])
  expect(stderr).toMatch(/^temir-sg: on seed a-3, /)
  expect(stderr).toContain(`the server ${snake.url} ${message}`)
})

test('the report marks the games with a missed move, and says that one lost the worst game', async () => {
  const snake = await startSnake((state, response) => {
    const isBadGame = snake.statesOf('start').length % 2 === 1
    if (isBadGame && state.you.head.y === state.board.height - 1)
      return void response.writeHead(500).end()
    return { move: isBadGame || state.turn < 4 ? 'up' : 'right' }
  })
  const line = `--bot ${snake.url} --games 2 --seed a --timeout 0`
  const { gamesWithMisses, results } = await sim(line)
  expect([gamesWithMisses, ...results.map(row => row.misses)]).toEqual([1, [{ seat: 0, tick: 11, kind: 'failed' }], []])
  const { stdout } = await run(`sim ${line}`)
  expect(stdout.split('\n')[2]).toContain('1 of 2 games had a late, failed or invalid move')
  expect(stdout).toContain('The cause was a missed move (failed) at tick 11')
})

test('the latency includes the moves that timed out', async () => {
  const snake = await startSnake(({ turn }) => turn === 3 ? undefined : { move: 'up' })
  const { stdout } = await run(`sim --bot ${snake.url} --games 1 --timeout 300`)
  expect(Number(stdout.match(/Latency +at least .* over ([\d.]+) for the slowest/)[1])).toBeGreaterThanOrEqual(300)
})

test('two bots play the same matches, and each row has the game ID that its server saw', async () => {
  const [careful, reckless] = [await startSnake(), await startSnake(() => ({ move: 'up' }))]
  const line = `--mode battlesnake --bot ${careful.url} --bot ${reckless.url} --rival 1 --games 4 --seed a --timeout 0`
  const { results, wins, second, difference } = await sim(line)
  const seatsOf = rows => rows.map(({ seed, seat }) => [seed, seat])
  const placesOf = rows => rows.reduce((sum, { place }) => sum + place, 0)
  expect(seatsOf(second.results)).toEqual(seatsOf(results))
  expect(difference.winRate.mean).toBe((wins - second.wins) / 4)
  expect(difference.place.mean).toBe((placesOf(results) - placesOf(second.results)) / 4)
  expect(difference.place.mean).toBeLessThan(0)
  expect(results.map(({ gameId }) => gameId)).toEqual(careful.statesOf('start').map(({ game }) => game.id))
  const { stdout } = await run(`sim --mode battlesnake --bot ${reckless.url} --games 1 --timeout 0`)
  expect(stdout).toContain(`Its game ID was ${reckless.statesOf('start').at(-1).game.id}.`)
})
