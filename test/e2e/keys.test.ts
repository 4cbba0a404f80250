import { setTimeout as hold } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { headMoves, headOf } from '../support/board.ts'
import { seedWithNoMeal } from '../support/games.ts'
import { KEYS, play } from '../support/terminal.ts'

const KEY_REPEAT_MS = 30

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

// test/terminal/keyboard.test.ts tries other splits and delays, on a fake timer.
test('in play, the first byte of a slow arrow pauses, and the rest still makes the arrow', async () => {
  const terminal = await board()
  terminal.type(KEYS.down)
  await terminal.waitFor('vv')
  terminal.type(KEYS.left.slice(0, 1))
  await terminal.waitFor('Paused')
  // Read as a letter, the final D would steer right.
  terminal.type(KEYS.left.slice(1))
  await terminal.waitFor('<<')
})

test('on Game over, Esc quits only after waiting for the rest of a slow arrow', async () => {
  const terminal = play(['--size', 'small', '--speed', '30'])
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('Enter again')
  const pressedAt = performance.now()
  terminal.type('\x1B')
  await terminal.waitFor(() => terminal.emulator.buffer.active.type === 'normal')
  // The delay is 350 ms. A busy machine can only make it longer.
  expect(performance.now() - pressedAt).toBeGreaterThan(300)
})

test('after a key was held for a second, a turn comes on the next tick', async () => {
  const terminal = await board('2')
  for (let repeat = 0; repeat < 33; repeat++) {
    terminal.type(KEYS.left)
    await hold(KEY_REPEAT_MS)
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
