import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, get } from 'node:http'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { BIN, environment, ROOT } from '../support/terminal.ts'
import { folderWith, sim } from './support.ts'

const pages = ['autopilot', 'battlesnake'].map(name => readFileSync(join(ROOT, `docs/${name}.md`), 'utf8'))
const blocks = [...pages.join('').matchAll(/```\w+\n([^]*?)```/g)]
const example = word => blocks.find(([, code]) => code.includes(word))[1]

test('the bot that looks ahead beats the first one by more than luck', async () => {
  const cwd = folderWith({ 'bot.mjs': example('game.peek'), 'ahead.mjs': example('game.clone') })
  const { difference, second } = await sim('--bot ahead.mjs --bot bot.mjs --size small --games 12 --seed docs', { cwd })
  expect(second.meanScore).toBeGreaterThan(100)
  expect(difference.score.mean).toBeGreaterThan(2 * difference.score.error)
})

test('the match bot plays', async () => {
  const cwd = folderWith({ 'duel.mjs': example('match.peek') })
  expect((await sim('--bot duel.mjs --mode battlesnake --games 2 --seed docs', { cwd })).meanTicks).toBeGreaterThan(20)
})

test('the Python bot plays, and keeps its connection open', async () => {
  const python = spawn('python3', ['snake.py', '0'], { cwd: folderWith({ 'snake.py': example('http.server') }) })
  onTestFinished(() => python.kill())
  const [url] = String(await once(python.stdout, 'data')).match(/http\S+/)
  const { meanScore, servers } = await sim(`--bot ${url} --size small --games 2 --seed docs --timeout 0`)
  expect(servers).toMatchObject([{ failed: 0, invalid: 0 }])
  expect(meanScore).toBeGreaterThan(100)
  const [response] = await once(get(url), 'response')
  expect([response.httpVersion, response.headers['content-length']]).toEqual(['1.1', '19'])
  response.destroy()
})

test('the five commands work when they are pasted together', async () => {
  const spare = createServer().listen(0, '127.0.0.1')
  await once(spare, 'listening')
  const commands = example('snake.py 8000 &').replaceAll('8000', spare.address().port)
  spare.close()
  // The server is slow to start. The replay has no terminal here, and a few games are enough to write the file.
  const cwd = folderWith({ 'snake.py': `import time; time.sleep(1)\n${example('http.server')}` })
  const script = `set -eo pipefail; trap 'kill $!' EXIT
    temir-sg() { "${process.execPath}" "${BIN}" "$@"; }
    ${commands.replace(/(?<=replay \S+)$/m, ' --quiet').replace(/(?<= (rank|sim) .*)$/gm, ' --games 12 --timeout 0')}`
  const { stdout } = await promisify(execFile)('bash', ['-c', script], { cwd, env: environment(cwd) })
  expect(stdout).toMatch(/mine's worst game[^]*\{"move": "\w+"\}[^]*Still alive/)
})
