// Follows the recipe in docs/terminal.md, which copies the example into a project of its own.
import { execSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { saveUntil } from '../support/dev.ts'
import { environment, KEYS, openTerminal, ROOT, scratchFolder } from '../support/terminal.ts'

const PAGE = readFileSync(join(ROOT, 'docs/terminal.md'), 'utf8')
const RECIPE = /## From an empty folder[^]*?```sh\n([^]*?)\n```/.exec(PAGE)
const OFFLINE = { npm_config_offline: 'true', npm_config_update_notifier: 'false', npm_config_loglevel: 'silent' }

/** In place of `npm i`, which needs a network: links the named packages, and no others, from our own. */
function install(command, project) {
  for (const [, name, version] of command.matchAll(/ (\S+)@(\S+)/g)) {
    const [ours, link] = [ROOT, project].map(folder => join(folder, 'node_modules', name))
    const { version: installed, bin = {} } = JSON.parse(readFileSync(join(ours, 'package.json'), 'utf8'))
    expect(`${installed}.`.startsWith(`${version}.`), `${name}@${version}`).toBe(true)
    mkdirSync(dirname(link), { recursive: true })
    mkdirSync(join(project, 'node_modules/.bin'), { recursive: true })
    symlinkSync(ours, link)
    for (const [tool, file] of Object.entries(bin))
      symlinkSync(join(ours, file), join(project, 'node_modules/.bin', tool))
  }
}

async function shop(terminal) {
  await terminal.waitFor('> [ ] 🍞 bread', 90_000)
  terminal.type(` ${KEYS.down} ${KEYS.down} `)
  await terminal.waitFor(/All done![^]*\[x\] 🍞[^]*> \[x\] 🍋/)
  terminal.type(' q')
  expect((await terminal.ended()).status).toBe(0)
  expect(terminal.scrollback().at(-1)).toBe('Still to buy: 🍋 limes')
}

async function edit(terminal, project) {
  const file = join(project, 'app/Groceries.vue')
  const source = readFileSync(file, 'utf8')
  const line = source.split('\n').indexOf('</script>') + 1
  await terminal.waitFor('lemons', 90_000)
  await saveUntil(terminal, file, source.replace('</script>', 'const = 1\n</script>'), `Groceries.vue:${line}\n`)
  await saveUntil(terminal, file, source.replace('lemons', 'limes'), 'limes')
  expect(terminal.output.match(/Unexpected token/g)).toHaveLength(1)
}

test('the example reloads in a project of its own, and builds into a command', async () => {
  const project = join(scratchFolder(), 'groceries')
  mkdirSync(project)
  symlinkSync(ROOT, join(project, '../temir-sg'))
  const open = command => openTerminal('sh', ['-c', command], { cwd: project, env: OFFLINE, columns: 140 })
  const commands = RECIPE[1].split('\n')
  const built = commands.pop()
  for (const command of commands) {
    if (command.startsWith('npm i ')) {
      install(command, project)
    }
    else if (command.startsWith('npm run dev')) {
      const terminal = open(command)
      await edit(terminal, project)
      await shop(terminal)
    }
    else {
      execSync(command, { cwd: project, env: environment(project, OFFLINE), stdio: 'pipe' })
    }
  }
  await shop(open(built))
}, 180_000)
