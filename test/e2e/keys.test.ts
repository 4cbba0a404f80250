import { setTimeout as hold } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { headMoves, headOf } from '../support/board.ts'
import { seedWithNoMeal } from '../support/games.ts'
import { KEYS, play } from '../support/terminal.ts'

async function board(speed = 'normal') {
  const terminal = play(['--mode', 'arcade', '--ascii', '--speed', speed, '--seed', seedWithNoMeal()])
  await terminal.waitFor('Enter start')
  return terminal
}

/** Every cell that the head is seen on from now. */
function trail(terminal) {
  const cells = [String(headOf(terminal))]
  terminal.onScreen(() => {
    const head = headOf(terminal)
    if (head && String(head) !== cells.at(-1))
      cells.push(String(head))
  })
  return cells
}

test('two arrows in one write make a U-turn over two ticks', async () => {
  const terminal = await board()
  terminal.type(KEYS.up + KEYS.right)
  await terminal.waitFor('>>')
  expect(headOf(terminal)[1]).toBe(10)
})

test.each([
  ['application-mode arrows', '\x1BOA'],
  ['Caps Lock', 'W'],
  ['Caps Lock with hjkl', 'K'],
  ['Russian letters', 'ц'],
  ['the number pad\'s digits', '8'],
])('%s steer', async (_, key) => {
  const terminal = await board()
  terminal.type(key)
  await terminal.waitFor('^^')
})

test('--keys may name letters whose places mean something else', async () => {
  const terminal = play(['arcade', '--ascii', '--keys', 'йфыв'])
  await terminal.waitFor('Enter start')
  terminal.type('й')
  await terminal.waitFor('^^')
})

// The waits below are the gaps and the holding that are being tested.

const SPLITS = [5, 50, 200].flatMap(ms => [[ms, 1], [ms, 2]])

test.each(SPLITS)('an arrow split %i ms after byte %i is that arrow, never Esc and a letter', async (ms, cut) => {
  const terminal = await board()
  terminal.type(KEYS.down)
  await terminal.waitFor('vv')
  // As wasd, the D of left would go right, and the A of up would keep going left.
  for (const [arrow, head] of [[KEYS.left, '<<'], [KEYS.up, '^^']]) {
    terminal.type(arrow.slice(0, cut))
    await hold(ms)
    terminal.type(arrow.slice(cut))
    await terminal.waitFor(head)
  }
  await headMoves(terminal)
})

test('a slow arrow does not dismiss Game over', async () => {
  const terminal = play(['--size', 'small', '--speed', '30'])
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('Game over')
  terminal.type('\x1B')
  await hold(200)
  terminal.type('[Av')
  await terminal.waitFor('seek')
})

test('after a key was held for a second, a turn comes on the next tick', async () => {
  const terminal = await board('2')
  for (let repeat = 0; repeat < 33; repeat++) {
    terminal.type(KEYS.left)
    await hold(30)
  }
  await headMoves(terminal)
  const [x, y] = headOf(terminal)
  const cells = trail(terminal)
  terminal.type(KEYS.up)
  await terminal.waitFor('^^')
  expect(cells).toEqual([`${x},${y}`, `${x},${y - 1}`])
})

test('nothing in a 1 MB paste acts as a key, and the game goes on through it', async () => {
  const terminal = await board()
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(true)
  terminal.type(KEYS.enter)
  await headMoves(terminal)
  const cells = trail(terminal)
  const sentence = 'A quick brown fox, paused; jumps over the lazy dog with a whisk.\r'
  terminal.type(`\x1B[200~${sentence.repeat(2 ** 20 / sentence.length)}\x1B[201~`)
  terminal.type(KEYS.down)
  await terminal.waitFor('vv')
  expect(cells.slice(0, -1).filter(cell => !cell.endsWith(',11'))).toEqual([])
  expect(terminal.output).not.toContain('Paused')
})
