import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import module from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { KEYS, openTerminal, ROOT, scratchFolder } from '../support/terminal.ts'

const folder = mkdtempSync(join(tmpdir(), 'temir-sg-pack-'))
const npmEnv = {
  npm_config_cache: join(folder, 'cache'),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
}
const project = join(folder, 'project')
const dist = join(project, 'node_modules/temir-sg/dist')
let tarball

function npm(args, cwd) {
  execFileSync('npm', args, { cwd, env: { PATH: process.env.PATH, HOME: folder, ...npmEnv }, stdio: 'pipe' })
}

function npx(args) {
  return openTerminal('npx', ['--yes', `file:${tarball}`, ...args], { cwd: scratchFolder(), env: npmEnv })
}

async function expectToPlay(terminal) {
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('Enter again')
  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
}

beforeAll(() => {
  // Packed from a copy without its scripts, since packing would build again under the other tests' feet.
  const source = join(folder, 'source')
  const manifest = { ...JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')), scripts: {} }
  for (const name of ['dist', 'LICENSE'])
    cpSync(join(ROOT, name), join(source, name), { recursive: true })
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest))
  npm(['pack'], source)
  tarball = join(source, `${manifest.name}-${manifest.version}.tgz`)

  mkdirSync(project)
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  npm(['install', tarball], project)
})
afterAll(() => rmSync(folder, { recursive: true }))

test('installed globally, it plays', async () => {
  const prefix = scratchFolder()
  npm(['install', '--global', '--prefix', prefix, tarball], folder)
  await expectToPlay(openTerminal(join(prefix, 'bin/temir-sg'), ['--size', 'small'], { cwd: scratchFolder() }))
})

test('it plays through npx', async () => {
  await expectToPlay(npx(['--size', 'small']))
})

test('installed, it serves the window\'s page', async () => {
  const [address] = (await npx(['--window', '--no-open']).waitFor(/#\w{32}/)).match(/http:\/\/127\.0\.0\.1:\d+\//)
  expect(await (await fetch(`${address}window.js`)).text()).toContain('canvas')
})

test('it ships the page that stands alone', () => {
  expect(readFileSync(join(dist, 'temir-sg.html'), 'utf8')).toContain('canvas')
})

test.runIf('enableCompileCache' in module)('it fills Node\'s compile cache, and runs when that is damaged', () => {
  const temporary = scratchFolder()
  const help = () => execFileSync(process.execPath, [join(dist, 'temir-sg.cjs'), '-h'], { env: { TMPDIR: temporary } })
  const first = help()
  const files = readdirSync(temporary, { recursive: true, withFileTypes: true }).filter(entry => entry.isFile())
  expect(files).not.toEqual([])
  for (const file of files.map(({ parentPath, name }) => join(parentPath, name)))
    writeFileSync(file, readFileSync(file).fill(0xAA, 100))
  expect(help()).toEqual(first)
})

test.each([
  ['the library', '.', ['David Bau']],
  ['the command', 'command', ['David Bau', 'Evan', 'Meta Platforms', 'object-diff-patch', 'Apache License']],
  ['the window', 'window', ['David Bau', 'Evan']],
])('%s ships the notices of what it bundles', (_, path, names) => {
  const notices = readFileSync(join(dist, path, 'THIRD-PARTY-LICENSES.md'), 'utf8')
  expect(names.filter(name => !notices.includes(name))).toEqual([])
})

/** Compiles a file of the project, with no types but the language's own and ours. */
function compile(source) {
  writeFileSync(join(project, 'main.ts'), source)
  const args = ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022', 'main.ts']
  const { stdout, status } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), args, { cwd: project, encoding: 'utf8' })
  expect([stdout, status]).toEqual(['', 0])
}

test('one file has the types of all that can be imported, and of nothing else', async () => {
  expect(readdirSync(dist, { recursive: true }).filter(name => String(name).endsWith('.ts'))).toEqual(['index.d.ts'])
  const names = Object.keys(await import(join(dist, 'index.js')))
  compile(`export const names: Record<keyof typeof import('temir-sg'), 1> = { ${names.map(name => `${name}: 1`)} }`)
})

test('a TypeScript project imports the library, which brings no other package and has no side effect', () => {
  expect(readdirSync(join(project, 'node_modules')).filter(name => !name.startsWith('.'))).toEqual(['temir-sg'])
  expect(readFileSync(join(dist, 'index.js'), 'utf8')).not.toMatch(/^import |__VUE|yoga/m)

  compile(`
    const before = Reflect.ownKeys(globalThis).length + Reflect.ownKeys(Math).length
    const { createBot, SnakeGame } = await import('temir-sg')
    const game: import('temir-sg').SnakeGame = new SnakeGame({ cols: 6, rows: 6 })
    const bot: import('temir-sg').Bot = createBot(3)
    // @ts-expect-error The types are real.
    const misuse = () => game.turn('north')
    while (game.status !== 'finished') {
      game.turn(bot(game))
      game.tick()
    }
    console.log(game.result?.cause, Reflect.ownKeys(globalThis).length + Reflect.ownKeys(Math).length - before)
    export {}`)
  expect(execFileSync(process.execPath, ['main.js'], { cwd: project, encoding: 'utf8', env: {} })).toBe('full 0\n')
})
