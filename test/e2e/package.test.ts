import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { KEYS, openTerminal, ROOT, scratchFolder } from '../support/terminal.ts'

const folder = mkdtempSync(join(tmpdir(), 'temir-sg-pack-'))
const npmEnv = { npm_config_cache: join(folder, 'cache'), npm_config_offline: 'true', npm_config_audit: 'false', npm_config_update_notifier: 'false' }
let tarball

function npm(args, cwd) {
  return execFileSync('npm', args, { cwd, encoding: 'utf8', env: { PATH: process.env.PATH, HOME: folder, ...npmEnv }, stdio: 'pipe' })
}

async function expectToPlay(file, args) {
  const terminal = openTerminal(file, [...args, '--size', 'small'], { cwd: scratchFolder(), env: npmEnv })
  await terminal.waitFor('Enter start')
  terminal.type(KEYS.enter)
  await terminal.waitFor('Game over')
  terminal.type('q')
  expect((await terminal.ended()).status).toBe(0)
}

beforeAll(() => {
  // Packed from a copy without its scripts, since packing would build again under the other tests' feet.
  const source = join(folder, 'source')
  const manifest = { ...JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')), scripts: {} }
  for (const name of ['dist', 'LICENSE'])
    cpSync(join(ROOT, name), join(source, name), { recursive: true, filter: file => !/\.cache\.\d+$/.test(file) })
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest))
  tarball = join(source, JSON.parse(npm(['pack', '--json'], source))[0].filename)
})
afterAll(() => rmSync(folder, { recursive: true }))

test('installed globally, it plays, and makes the code cache that another Node would lack', async () => {
  const prefix = scratchFolder()
  npm(['install', '--global', '--prefix', prefix, tarball], folder)
  const chunks = join(prefix, 'lib/node_modules/temir-sg/dist/command')
  const caches = () => readdirSync(chunks).filter(name => name.endsWith('.cache'))
  caches().forEach(name => rmSync(join(chunks, name)))
  await expectToPlay(join(prefix, 'bin/temir-sg'), [])
  expect(caches()).toContainEqual(expect.stringMatching(/^app\./))
})

test('installed, it serves the window\'s page', async () => {
  const terminal = openTerminal('npx', ['--yes', `file:${tarball}`, '--window', '--no-open'], { cwd: scratchFolder(), env: npmEnv })
  const [address] = (await terminal.waitFor(/#\w{32}/)).match(/http:\/\/127\.0\.0\.1:\d+\//)
  expect(await (await fetch(`${address}page.js`)).text()).toContain('canvas')
})

test('it plays through npx', async () => {
  await expectToPlay('npx', ['--yes', `file:${tarball}`])
})

test('a TypeScript project imports the library, which brings no other package and has no side effect', () => {
  const project = scratchFolder()
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }')
  npm(['install', tarball], project)
  expect(readdirSync(join(project, 'node_modules')).filter(name => !name.startsWith('.'))).toEqual(['temir-sg'])
  expect(readFileSync(join(project, 'node_modules/temir-sg/dist/index.js'), 'utf8')).not.toMatch(/^import |__VUE|yoga/m)

  writeFileSync(join(project, 'main.ts'), `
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
  const compiled = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', '--target', 'es2022', 'main.ts'], { cwd: project, encoding: 'utf8' })
  expect([compiled.stdout, compiled.status]).toEqual(['', 0])
  expect(execFileSync(process.execPath, ['main.js'], { cwd: project, encoding: 'utf8', env: {} })).toBe('full 0\n')
})
