import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardOf, headMoves } from '../support/board.ts'
import { seedWithNoMeal } from '../support/games.ts'
import { createProbe } from '../support/probe.ts'
import { KEYS, openTerminal, ROOT, scratchFolder, storedGames, until } from '../support/terminal.ts'

test('saving a component changes the running game; an error is shown, and the next save recovers', async () => {
  const copy = scratchFolder()
  for (const name of ['src', 'components', 'composables', 'build', 'package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'))
  const footer = readFileSync(join(copy, 'components/Footer.vue'), 'utf8')
  const marked = mark => footer.replace('[line]', `[line + ' ${mark}']`)

  // As `npm run dev` runs it, but with no npm in between to take the probe's signal.
  const { scripts } = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'))
  const probe = createProbe()
  const command = `exec node_modules/.bin/${scripts.dev} --mode arcade --ascii --seed ${seedWithNoMeal()}`
  const terminal = openTerminal('sh', ['-c', command], { cwd: copy, env: probe.env })

  /** The watcher drops a save that comes hard on the last, so it is made again until it shows. */
  function save(source, shown) {
    return until(() => {
      writeFileSync(join(copy, 'components/Footer.vue'), source)
      return terminal.waitFor(shown, 8000)
    }, 60_000)
  }

  await terminal.waitFor('Enter start', 90_000)
  terminal.type(KEYS.up)
  await terminal.waitFor('^^')

  await save(marked('first'), /p pause.*first/)
  await headMoves(terminal)
  terminal.type('p')
  await terminal.waitFor(/Paused.*first/)
  const board = boardOf(terminal).cells
  const { listeners } = await probe.look(terminal.pty.pid)

  await save(footer.replace('const line =', 'const line = ='), /Unexpected token[^]*Footer\.vue[^]*Save a file/)
  await save(footer.replace('[line]', '[noSuchName]'), /Vue warns, in Footer[^]*Save a file/)
  for (const mark of ['second', 'third']) {
    await save(marked(mark), new RegExp(`Paused.*${mark}`))
    expect(boardOf(terminal).cells).toEqual(board)
  }
  await until(async () => expect(await probe.look(terminal.pty.pid)).toEqual({ timers: 0, listeners }))

  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
  expect(storedGames(terminal.home)).toHaveLength(1)
}, 180_000)
