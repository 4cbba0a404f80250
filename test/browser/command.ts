import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { createSetup } from '../../src/modes/index.ts'
import { serializeRecord } from '../../src/records/record.ts'
import { newRecord, Recorder } from '../../src/records/recorder.ts'
import { BIN, environment, scratchFolder, until } from '../support/terminal.ts'

/** Starts the built command with `--window` and no terminal, and waits for its address. */
export async function startWindow(args = [], { home = scratchFolder(), env = {}, opens = false } = {}) {
  const child = spawn(process.execPath, [BIN, ...args, '--window', ...(opens ? [] : ['--no-open'])], { env: environment(home, env), stdio: ['ignore', 'pipe', 'pipe'] })
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal }))
  const command = { home, child, ended, output: '', errors: '', address: '' }
  child.stdout.on('data', (text) => { command.output += text })
  child.stderr.on('data', (text) => { command.errors += text })
  onTestFinished(async () => {
    child.kill('SIGKILL')
    await ended
  })
  command.address = await until(() => /http\S+/.exec(command.output)?.[0] ?? Promise.reject(new Error(`No address. ${command.errors}`)))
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
  const recorder = new Recorder(newRecord(createSetup({ mode: 'arcade', cols: 10, rows: 10, seed: 'sweep' }), new Date()))
  while (recorder.game.length < length && !recorder.game.result) {
    recorder.game.turn(recorder.game.ticks % 10 === 9 ? 'down' : 'left')
    recorder.tick()
  }
  return recorder.toRecord(new Date())
}

export function recordFile(record) {
  const file = join(scratchFolder(), 'game.json')
  writeFileSync(file, serializeRecord(record))
  return file
}
