import { expect, test } from 'vitest'
import { folderWith, run, sim } from './support.ts'

const taking = ms => ({
  'bot.mjs': `export default () => game => game.ticks === 1 ? new Promise(go => setTimeout(go, ${ms}, 'up')) : 'up'`,
})
const runBot = (files, flags = '', options = {}) =>
  run(`sim --games 1 --seed x --bot ${Object.keys(files)[0]} ${flags}`.trim(), { cwd: folderWith(files), ...options })

test.each([
  ['bot.mjs', 'export default async () => async () => "up"'],
  ['bot.cjs', 'module.exports = () => () => "up"'],
  ['bot.js', 'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = () => () => "up"'],
  ...process.features.typescript ? [['bot.ts', 'export default () => (): string => "up"']] : [],
])('%s plays: %s', async (name, source) => {
  expect(await sim(`--games 1 --bot ${name}`, { cwd: folderWith({ [name]: source }) })).toMatchObject({ meanTicks: 12 })
})

test.each([
  [{ 'bot.py': 'print(1)' }, 'run it as a Battlesnake server and give its URL'],
  ...process.features.typescript ? [] : [[{ 'bot.ts': 'let x: number' }, 'compile it with tsc']],
  [{ 'bot.mjs': 'import "./my lib/a.mjs"', 'my lib/a.mjs': '\n\nlet x = (;' }, '\';\' (my lib/a.mjs:3)'],
  [{ 'bot.mjs': 'export { default } from "./(1).cjs"', '(1).cjs': '\nmodule.exports = () => () => x' }, '((1).cjs:2)'],
  [{ 'bot.mjs': 'export default () =>\ngame => game.peek("north")' }, 'not north (bot.mjs:2)'],
  [{ 'bot.mjs': 'export default () => () => {\nPromise.reject(Error("x")); return "up" }' }, 'threw: x (bot.mjs:2)'],
  [{ 'bot.mjs': 'export default () => () => process.exit()' }, 'on seed x-1, at tick 0, the bot called process.exit'],
  [{ 'bot.mjs': 'export default () => () => new Promise(() => {})' }, 'at tick 0, the bot gave no answer in 500 ms'],
])('%j gets one message', async (files, cause) => {
  const { status, stderr } = await runBot(files, '--timeout 500')
  expect([status, stderr.split('\n').length, stderr]).toEqual([2, 2, expect.stringContaining(cause)])
})

test('of several bots, the message names the one that is stuck', async () => {
  const files = { 'a.mjs': 'export default () => () => "up"', 'b.mjs': 'export default () => () => { for (;;); }' }
  expect((await runBot(files, '--rival b.mjs --timeout 500')).stderr).toContain('the bot b.mjs gave no answer')
})

test('--timeout sets the limit; 0 is none, and there is none under a debugger', async () => {
  const files = taking(200)
  expect((await runBot(files, '--timeout 0')).status).toBe(0)
  expect((await runBot(files, '--timeout 20', { nodeFlags: ['--inspect=127.0.0.1:0'] })).status).toBe(0)
  expect((await runBot(taking(1e6), '--timeout 20')).stderr).toContain('no answer in 20 ms')
})

test('all that a bot writes goes to standard error, however much', async () => {
  const source = 'export default () => { for (let n = 0; n < 3000; n++) process.stdout.write("."); return () => "up" }'
  const { stdout, stderr } = await runBot({ 'bot.mjs': source }, '--json')
  expect([JSON.parse(stdout).games, stderr]).toEqual([1, '.'.repeat(3000)])
})
