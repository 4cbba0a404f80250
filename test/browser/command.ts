import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { expect, onTestFinished } from 'vitest'
import { createSetup } from '../../src/modes/index.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { BIN, environment, scratchFolder, until } from '../support/terminal.ts'

/** Starts the built command with `--window` and no terminal, and waits for its address. */
export async function startWindow(args = [], { home = scratchFolder(), env = {}, opens = false, cwd } = {}) {
  const child = spawn(process.execPath, [BIN, ...args, '--window', ...(opens ? [] : ['--no-open'])], {
    env: environment(home, env),
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal }))
  const command = { home, child, ended, output: '', errors: '', address: '' }
  child.stdout.on('data', (text) => { command.output += text })
  child.stderr.on('data', (text) => { command.errors += text })
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await ended
  })
  await until(() => expect(command.output, command.errors).toContain('http'))
  command.address = /http\S+/.exec(command.output)[0]
  return command
}

/** A game of so many ticks, in which the snake chases its tail round four cells. */
export function circlingRecord(ticks, choice = {}) {
  const recorder = new Recorder(newRecord(createSetup({ seed: 'circle', ...choice }), new Date()))
  for (let tick = 0; tick < ticks; tick++) {
    recorder.game.turn(['up', 'right', 'down', 'left'][tick % 4])
    recorder.tick()
  }
  return recorder.toRecord(new Date())
}

/** A game that sweeps a board with open edges, row by row, until the snake has a length. */
export function sweepingRecord(length) {
  const setup = createSetup({ mode: 'arcade', cols: 10, rows: 10, seed: 'sweep' })
  const recorder = new Recorder(newRecord(setup, new Date()))
  while (recorder.game.length < length && !recorder.game.result) {
    recorder.game.turn(recorder.game.ticks % 10 === 9 ? 'down' : 'left')
    recorder.tick()
  }
  return recorder.toRecord(new Date())
}

/** Stands between a browser and the command, so that a test can break the line. */
export async function startRelay(address) {
  const { host, port } = new URL(address)
  const sockets = new Set()
  const server = createServer((near) => {
    if (relay.isDown)
      return near.destroy()
    const far = connect(Number(port), '127.0.0.1')
    // The command answers only to its own name.
    near.on('data', data => far.write(data.toString('latin1').replaceAll(ownHost, host), 'latin1'))
    near.on('data', ({ length }) => { relay.bytesFromPage += length })
    near.on('end', () => far.end())
    far.pipe(near)
    for (const socket of [near, far])
      sockets.add(socket.on('error', () => {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const ownHost = `127.0.0.1:${server.address().port}`
  const cut = () => sockets.forEach(socket => socket.destroy())
  const relay = { address: address.replace(host, ownHost), isDown: false, bytesFromPage: 0, cut }
  onTestFinished(() => {
    cut()
    server.close()
  })
  return relay
}
