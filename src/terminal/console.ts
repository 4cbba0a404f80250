import { Console } from 'node:console'
import { Writable } from 'node:stream'

const MAX_HELD_LOGS = 1000

let logs: NodeJS.WritableStream = process.stderr

/** Writes text where `console` writes now, such as what a worker thread has logged. */
export function writeLog(text: string | Uint8Array): void {
  logs.write(text)
}

/** Sends `console` output to standard error while `run` runs. With `hold`, it is written only afterwards. */
export async function withConsoleOn<Result>(
  stderr: NodeJS.WritableStream,
  { hold }: { hold: boolean },
  run: () => Promise<Result>,
): Promise<Result> {
  const held: Buffer[] = []
  const holder = new Writable({
    write(chunk, _, done) {
      if (held.push(chunk) > MAX_HELD_LOGS)
        held.shift()
      done()
    },
  })
  const usual = { console: globalThis.console, logs }
  logs = hold ? holder : stderr
  globalThis.console = new Console(logs)
  try {
    return await run()
  }
  finally {
    globalThis.console = usual.console
    logs = usual.logs
    stderr.write(Buffer.concat(held))
  }
}
