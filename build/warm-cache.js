// Plays a few ticks of the built command, then saves what V8 compiled on the way.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runInPretendTerminal } from './pretend-terminal.js'

const home = mkdtempSync(join(tmpdir(), 'temir-sg-build-'))

async function playBriefly() {
  const keys = ['\r', '\x1B[A', '', '', 'p']
  const { status, saveCaches } = await runInPretendTerminal([], { env: { TEMIR_SG_HOME: home }, columns: 80, rows: 24, nextKey: () => keys.shift() ?? 'q' })
  process.exitCode ||= status
  return saveCaches
}

// The second run finds a saved game, as most starts do.
await playBriefly()
const saveCaches = await playBriefly()
saveCaches()
rmSync(home, { recursive: true })
