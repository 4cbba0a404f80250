import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { BIN, environment, scratchFolder } from '../support/terminal.ts'

/** Runs the built command, and leaves this process free to be its server. */
export function run(line, { home = scratchFolder(), cwd = undefined, nodeFlags = [] } = {}) {
  const args = [...nodeFlags, BIN, ...Array.isArray(line) ? line : line.split(' ')]
  return new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, env: environment(home) }, (error, stdout, stderr) => {
      resolve({ status: error ? error.code ?? error.signal : 0, stdout, stderr })
    })
  })
}

export async function sim(line, options = {}) {
  const { stdout, stderr } = await run(`sim --json ${line}`, options)
  if (stdout === '')
    throw new Error(stderr)
  return JSON.parse(stdout)
}

export function folderWith(files) {
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return folder
}

const STEPS = { up: [0, 1], right: [1, 0], down: [0, -1], left: [-1, 0] }

/** The first step onto a free cell, in the API's own terms. */
export function safeMove({ board, you: { head } }) {
  const taken = [...board.hazards, ...board.snakes.flatMap(({ body }) => body)]
  const isFree = (x, y) => x >= 0 && y >= 0 && x < board.width && y < board.height
    && !taken.some(cell => cell.x === x && cell.y === y)
  return Object.keys(STEPS).find(move => isFree(head.x + STEPS[move][0], head.y + STEPS[move][1])) ?? 'up'
}

/** A Battlesnake on loopback. `onMove` gives the answer, or else sees to the response itself. */
export async function startSnake(
  onMove = state => ({ move: safeMove(state) }),
  info = { apiversion: '1' },
  onCall = () => {},
) {
  const calls = []
  const server = createServer(async (request, response) => {
    const { method, url: path, headers } = request
    const state = method === 'POST' ? await json(request) : null
    calls.push({ method, path, type: headers['content-type'], agent: headers['user-agent'], state })
    onCall(request)
    const answer = state === null ? info : path.includes('/move') ? await onMove(state, response) : {}
    if (answer !== undefined)
      response.end(JSON.stringify(answer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => new Promise(resolve => server.close(resolve).closeAllConnections())
  onTestFinished(close)
  const statesOf = name => calls.filter(({ path }) => path.includes(`/${name}`)).map(({ state }) => state)
  return { url: `http://127.0.0.1:${server.address().port}`, calls, statesOf, close }
}
