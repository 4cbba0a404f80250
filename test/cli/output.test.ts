import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { BIN, environment, ROOT, runPiped, scratchFolder } from '../support/terminal.ts'

const COMMANDS = [
  'export',
  'scores',
  'scores --json',
  'sim --games 1 --size small --level 1 --seed a',
  'replay --quiet',
  '--watch --quiet --size small --level 1 --seed a',
  '--help',
  '--version',
]

function homeWithGames() {
  const home = scratchFolder()
  cpSync(join(ROOT, 'test/fixtures/data-0.1.0'), home, { recursive: true })
  return home
}

/** Runs a line of bash, in which `temir-sg` is the built command. */
function inShell(line, cwd = scratchFolder()) {
  const script = `temir-sg() { "${process.execPath}" "${BIN}" "$@"; }; ${line}`
  return spawnSync('bash', ['-c', script], { cwd, encoding: 'utf8', env: environment(homeWithGames()) })
}

describe.each(COMMANDS)('%s', (command) => {
  test.runIf(existsSync('/dev/full'))('says that a full disk took nothing', () => {
    const { status, stderr } = inShell(`temir-sg ${command} > /dev/full`)
    expect(stderr).toMatch(/^temir-sg: cannot write the output: .*no space left.*\n$/)
    expect(status).toBe(2)
  })

  test('says that a disk took only the first bytes', () => {
    // A limit on a file's size cuts a write short, as the last block of a disk does.
    const folder = scratchFolder()
    writeFileSync(join(folder, 'out'), '.'.repeat(1021))
    const { status, stderr } = inShell(`ulimit -f 1; temir-sg ${command} >> out`, folder)
    expect(readFileSync(join(folder, 'out'))).toHaveLength(1024)
    expect(stderr).toMatch(/^temir-sg: cannot write the output: .*\n$/)
    expect(status).toBe(2)
  })

  test('is silent when its reader has left', async () => {
    const child = spawn(process.execPath, [BIN, ...command.split(' ')], { env: environment(homeWithGames()) })
    child.stdout.destroy()
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    expect([stderr, status]).toEqual(['', 0])
  })
})

test('a file gets what a pipe gets', () => {
  const { status, stdout } = inShell('temir-sg export > out && cat out')
  expect(JSON.parse(stdout)).toHaveProperty('turns')
  expect([status, stdout]).toEqual([0, runPiped(['export'], { home: homeWithGames() }).stdout])
})

test.runIf(existsSync('/dev/full'))('the status is 2 even when the message has nowhere to go', () => {
  expect(inShell('temir-sg scores > /dev/full 2>&1').status).toBe(2)
})
