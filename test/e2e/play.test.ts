import { describe, expect, test } from 'vitest'
import { boardOf, headOf, LOOKS, THEMES } from '../support/board.ts'
import { seedWithOneMeal } from '../support/games.ts'
import { KEYS, play } from '../support/terminal.ts'

const seed = seedWithOneMeal()

describe.each(THEMES)('%s', (theme) => {
  const look = LOOKS[theme]

  test('eat, grow, pause, crash, play again, quit', async () => {
    const terminal = play(['--theme', theme, '--seed', seed, '--speed', 'slow'])
    await terminal.waitFor('Enter start')
    const start = boardOf(terminal).cells
    expect([start[0].length, start.length]).toEqual([28, 18])
    expect([headOf(terminal, theme), boardOf(terminal).find(look.food)]).toEqual([[10, 11], [8, 11]])

    terminal.type(KEYS.left)
    await terminal.waitFor(/Score 10 +Length 4/)
    terminal.type('p')
    await terminal.waitFor('Paused')
    expect(boardOf(terminal).all(look.snake)).toHaveLength(4)
    expect(new Set(boardOf(terminal).sides)).toEqual(new Set([theme === 'ascii' ? '||' : '██']))

    terminal.type(' ')
    await terminal.waitFor(/Game over[^]*bronze, 190 to silver[^]*hit the wall[^]*again/)
    expect(boardOf(terminal).find(look.crash)).toEqual([0, 11])

    terminal.type(`${KEYS.up}sr`)
    await terminal.waitFor(/Best 10[^]*Enter start/)
    expect(boardOf(terminal).cells).toEqual(start)

    terminal.type('q')
    expect(await terminal.ended()).toEqual({ status: 0, signal: 0 })
    const figures = expect.stringMatching(/^Score 10.*length 4.*bronze$/)
    expect(terminal.scrollback()).toEqual(['Game over: hit the wall', figures, `Seed ${seed}`])
  })
})

test('Home starts the game chosen there, and remembers the choices', async () => {
  const first = play()
  await first.waitFor('28x18, normal speed')
  first.type(`o${KEYS.left}j${KEYS.right}`)
  await first.waitFor(/< small >[^]*< fast >/)
  first.type(`t${KEYS.left}`)
  await first.waitFor('< ascii >')
  first.type('s')
  await first.waitFor(/Speed 12[^]*Enter start/)
  expect(headOf(first, 'ascii')).toEqual([6, 5])
  first.type('q')
  await first.ended()

  await play([], { home: first.home }).waitFor(/> +s Play[^]*18x8, fast speed/)
  const skipped = play(['--seed', '007'], { home: first.home })
  await skipped.waitFor(/Speed 8[^]*Enter start/)
  expect(headOf(skipped, 'ascii')).toEqual([10, 11])
  skipped.type('q')
  await skipped.ended()
  expect(skipped.scrollback()).toContain('Seed 007')
})

test('in 40 by 12 the board is small, and the card is whole', async () => {
  const terminal = play(['--seed', seedWithOneMeal({ cols: 18, rows: 8 })], { columns: 40, rows: 12 })
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor(/Score 10[^]*Game over[^]*🥉 bronze, 190 to silver[^]*q quit/)
})

test('a tick writes only the cells that changed', async () => {
  const terminal = play(['--seed', seed])
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.up)
  await terminal.waitFor(() => headOf(terminal, 'emoji')?.[1] <= 9)
  const [bytesBefore, rowBefore] = [Buffer.byteLength(terminal.output), headOf(terminal, 'emoji')[1]]
  await terminal.waitFor(() => headOf(terminal, 'emoji')?.[1] <= 3)
  const ticks = rowBefore - headOf(terminal, 'emoji')[1]
  expect((Buffer.byteLength(terminal.output) - bytesBefore) / ticks).toBeLessThanOrEqual(150)
})
