import { expect, test } from 'vitest'
import { THEMES } from '../support/board.ts'
import { KEYS, play, runPiped, storedGames } from '../support/terminal.ts'

test.each(THEMES)('in %s, two friends play a round on one keyboard, and the match can be continued', async (theme) => {
  const terminal = play(['--rival', 'human', '--theme', theme, '--seed', 'friends'])
  await terminal.waitFor(/Player A 3[^]*Player B 3[^]*wasd[^]*arrows[^]*Get ready/)
  terminal.type(`w${KEYS.up}`)
  await terminal.waitFor(/Player B wins the round[^]*Player A - Player B[^]*Player A hit the wall[^]*Enter next/)
  terminal.type('q')
  await terminal.waitFor('Press q again')
  terminal.type('q')
  await terminal.ended()
  const [round] = storedGames(terminal.home)
  expect(terminal.scrollback().at(-1)).toBe(`temir-sg continue ${round.id}`)
  expect(runPiped(['replay', round.id, '--quiet'], { home: terminal.home }).stdout)
    .toBe('Player B wins the round after 5 ticks. Player A hit the wall. Rounds: Player A 0, Player B 1.\n')
  await play(['continue'], { home: terminal.home }).waitFor(/Rounds 0-1[^]*Enter start/)
})

test('three hard rivals play in the smallest terminal, and a signal saves the round', async () => {
  const args = ['battlesnake', '--rival', '3', '--rival', 'hard', '--rival', '3', '--speed', 'slow']
  const terminal = play(args, { columns: 40, rows: 12 })
  await terminal.waitFor(/(3 ■■■.*){4}[^]*Get ready/)
  const beforeFirstMove = await terminal.waitFor(/^(?![^]*Get ready)[^]*q quit/)
  await terminal.waitFor(() => terminal.text() !== beforeFirstMove)
  process.kill(terminal.pty.pid, 'SIGTERM')
  await terminal.ended()
  expect(storedGames(terminal.home)[0])
    .toMatchObject({ mode: 'battlesnake', match: { seats: ['human', '3', '3', '3'] } })
})
