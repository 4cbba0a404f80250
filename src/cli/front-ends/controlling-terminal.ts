import { openSync } from 'node:fs'
import { ReadStream } from 'node:tty'
import type { System } from '../system.ts'

const TERMINAL = process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty'

/** If a game was read from standard input, the keys have to come from the terminal itself. */
export function withKeyboard(system: System): System {
  if (!system.stdin.readableEnded)
    return system
  try {
    return { ...system, stdin: new ReadStream(openSync(TERMINAL, 'r+')) }
  }
  catch {
    // There is no terminal. The caller refuses to play, as it does for any input that is not one.
    return system
  }
}
