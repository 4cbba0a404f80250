import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boardOf, headMoves } from '../support/board.ts'
import { saveUntil } from '../support/dev.ts'
import { seedWithNoMeal, writeScratch } from '../support/games.ts'
import { createProbe } from '../support/probe.ts'
import { KEYS, openTerminal, ROOT, scratchFolder, storedGames, until } from '../support/terminal.ts'

const ARCADE = `--mode arcade --ascii --seed ${seedWithNoMeal()}`

/** As `npm run dev` runs it, but on a copy, and with no npm in between to take the probe's signal. */
function develop(flags, env = {}) {
  const copy = scratchFolder()
  for (const name of ['src', 'components', 'composables', 'build', 'package.json', 'tsconfig.json', 'vite.config.ts'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true })
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'))
  const { scripts } = JSON.parse(readFileSync(join(copy, 'package.json'), 'utf8'))
  const command = `exec node_modules/.bin/${scripts.dev} ${flags}`
  const terminal = openTerminal('sh', ['-c', command], { cwd: copy, env, columns: 140, rows: 40 })

  return { copy, terminal, save: (file, source, shown) => saveUntil(terminal, file, source, shown) }
}

test('saving a component changes the running game; an error says where it is, and the next save recovers', async () => {
  const probe = createProbe()
  const { copy, terminal, save } = develop(ARCADE, probe.env)
  const file = join(copy, 'components/Footer.vue')
  const footer = readFileSync(file, 'utf8')
  const marked = mark => footer.replace('</Text>\n</template>', `<Text>${mark}</Text></Text></template>`)
  const running = code => footer.replace('</script>', `${code}\n</script>`)
  const line = footer.split('\n').indexOf('</script>') + 1

  await terminal.waitFor('Enter start', 90_000)
  terminal.type(KEYS.up)
  await terminal.waitFor('^^')

  await save(file, marked('first'), /p pause.*first/)
  await headMoves(terminal)
  terminal.type('p')
  await terminal.waitFor(/Paused.*first/)
  const board = boardOf(terminal).cells
  const { listeners } = await probe.look(terminal.pty.pid)

  await save(file, running('const = 1'), new RegExp(`Footer\\.vue:${line}\n.*Unexpected token\n${line} . const = 1`))
  await save(file, running('throw new Error("oops")'), new RegExp(`oops\n +at .*Footer\\.vue:${line}:[^]*\n +at `))
  expect(terminal.output.match(/Unexpected token/g)).toHaveLength(1)
  await save(file, marked('{{ noSuchName }}'), /Vue warns.*noSuchName[^]*<Footer[^]*Save a file/)
  await save(file, marked('second').replace('</script>', 'console.log("a log")\n</script>'), /Paused.*second/)
  expect(terminal.output).not.toContain('a log')
  await save(file, marked('third'), /Paused.*third/)
  expect(terminal.scrollback()).toContain('a log')
  expect(boardOf(terminal).cells).toEqual(board)
  await until(async () => expect(await probe.look(terminal.pty.pid)).toEqual({ timers: 0, listeners }))

  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
  expect(storedGames(terminal.home)).toHaveLength(1)
}, 180_000)

test('a bot that is saved again takes over the game, also after a mistake', async () => {
  const going = way => `export default () => () => '${way}'`
  const bot = writeScratch('bot.mjs', going('left'))
  const { terminal, save } = develop(`${ARCADE} --watch --bot ${bot}`)
  await terminal.waitFor('<<', 90_000)
  await save(bot, going('up'), '^^')
  await save(bot, 'export default (', /cannot load the bot[^]*Save a file/)
  await save(bot, going('right'), '>>')
}, 180_000)
