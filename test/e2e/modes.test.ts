import { describe, expect, test } from 'vitest'
import { BUILT_IN_MAZES, builtInMaze, dailyMaze, fromCode } from '../../src/index.ts'
import { boardOf, headOf, LOOKS, THEMES } from '../support/board.ts'
import { fileOf, findSeed, recordOf, seedWithNoMeal, writeScratch } from '../support/games.ts'
import { KEYS, play, storedGames } from '../support/terminal.ts'

const MAZE = ['########', '#......#', '#.#..<..', '#......#', '#......#', '#......#', '########']
const sorted = cells => cells.map(String).sort()

describe.each(THEMES)('%s', (theme) => {
  const look = LOOKS[theme]

  test('digits: the food is readable, and is worth its number in score and growth', async () => {
    const seed = findSeed({ mode: 'digits' }, game => game.foodValue === 4 && game.tick().ate && game.food[0] !== 14)
    const terminal = play(['--mode', 'digits', '--seed', seed, '--theme', theme])
    await terminal.waitFor(/Length 2[^]*Enter start/)
    expect([headOf(terminal, theme), boardOf(terminal).find(' 4')]).toEqual([[14, 9], [14, 8]])
    terminal.type(KEYS.up)
    await terminal.waitFor(/Score 4 +Length 6[^]*Game over/)
  })

  test('arcade: the border is open, and the snake comes round', async () => {
    const terminal = play(['--mode', 'arcade', '--seed', seedWithNoMeal(), '--speed', '20', '--theme', theme])
    await terminal.waitFor('Enter start')
    expect(boardOf(terminal).sides[0]).toBe(theme === 'ascii' ? '::' : '··')
    terminal.type(KEYS.enter)
    await terminal.waitFor(() => headOf(terminal, theme)?.[0] > 15)
  })

  test('arcade: the bonus is on the board, and the header counts it down', async () => {
    const file = fileOf(recordOf({ mode: 'arcade' }, game => game.bonusFood))
    const terminal = play(['continue', file, '--theme', theme], { columns: 40, rows: 12 })
    await terminal.waitFor(/Bonus 26[^]*Enter start/)
    expect(boardOf(terminal).all(look.bonus)).toHaveLength(1)
    terminal.type(KEYS.enter)
    await terminal.waitFor(/Bonus (1\d|2[0-5])/)
  })

  test('maze: a file as Windows saves it is drawn, and its walls kill', async () => {
    const file = writeScratch('mine.txt', `\uFEFF\r\n${MAZE.join('\r\n')}`)
    // With no room to spare, `blocks` has two pixels a cell.
    const terminal = play(['--maze', file, '--theme', theme], { columns: 40, rows: 12 })
    await terminal.waitFor('Enter start')
    expect(boardOf(terminal).all(look.wall)).toHaveLength(MAZE.join('').split('#').length - 1)
    terminal.type(KEYS.enter)
    await terminal.waitFor(() => String(boardOf(terminal)?.find(look.crash)) === '3,2')
    await terminal.waitFor(/hit the wall[^]*again/)
  })

  test('daily: today\'s maze, and a message to paste that stays in the scrollback', async () => {
    const terminal = play(['--mode', 'daily', '--theme', theme], { env: { TZ: 'Pacific/Kiritimati' } })
    await terminal.waitFor('Enter start')
    const walls = boardOf(terminal).all(look.wall)
    terminal.type(KEYS.enter)
    await terminal.waitFor(/Enter again.*y share/)
    terminal.type('q')
    await terminal.ended()
    const [{ score, date, seed }] = storedGames(terminal.home)
    const day = seed.replace('daily-', '')
    const midnight = Date.parse(`${day}T00:00+14:00`)
    expect(Date.parse(date) - midnight).toSatisfy(ms => ms >= 0 && ms < 24.1 * 3_600_000)
    expect(sorted(walls)).toEqual(sorted(dailyMaze(day).walls))
    const printed = terminal.scrollback().join('\n')
    expect(printed).toMatch(new RegExp(`daily ${day}: ${score} points, (no medal|bronze), first try`))
    expect(fromCode(printed)).toMatchObject({ day, score })
  })
})

test('Home previews each maze, and starts the one chosen', async () => {
  const terminal = play(['--ascii'])
  await terminal.waitFor('quit')
  terminal.type('lllo')
  const previews = new Set()
  for (const name of BUILT_IN_MAZES) {
    await terminal.waitFor(`> Maze  < ${name} >`)
    previews.add(terminal.lines().slice(9, 19).map(line => line.slice(43)).join())
    terminal.type('l')
  }
  expect(previews.size).toBe(BUILT_IN_MAZES.length)
  terminal.type('l\r')
  await terminal.waitFor('arrows steer')
  expect(sorted(boardOf(terminal).all('%%'))).toEqual(sorted(builtInMaze(BUILT_IN_MAZES[1]).walls))
})

test('a maze chosen on Home in a small terminal says what size it needs, and leads back', async () => {
  const terminal = play(['--no-color'], { columns: 40, rows: 12 })
  await terminal.waitFor('quit')
  terminal.type('lll')
  await terminal.waitFor('needs a 58x22 terminal')
  terminal.type('\r')
  await terminal.waitFor('Needs 58x22')
  terminal.type('m')
  await terminal.waitFor('< maze >')
})
