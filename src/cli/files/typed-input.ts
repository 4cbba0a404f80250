import { createInterface } from 'node:readline'
import { PassThrough } from 'node:stream'
import { withPlainKeys } from '../../terminal/extended-keys.ts'
import type { System } from '../system.ts'

/**
 * The lines that are pasted or typed, until Ctrl-D. The terminal's own line mode would not do: on Windows no key ends
 * it, and elsewhere it cuts off a long code.
 */
export async function* typedLines({ stdin, stderr }: System): AsyncGenerator<Buffer> {
  const keys = Object.assign(new PassThrough(), { setRawMode: (isRaw: boolean) => stdin.setRawMode(isRaw) })
  const pass = (bytes: Buffer) => keys.write(withPlainKeys(bytes.toString('latin1')), 'latin1')
  const lines = createInterface({ input: keys, output: stderr, terminal: true, prompt: '', historySize: 0 })
  lines.on('SIGCONT', () => lines.resume())
  lines.on('SIGINT', () => {
    stdin.setRawMode(false)
    process.kill(process.pid, 'SIGINT')
  })
  stdin.on('data', pass)
  stderr.write('Paste the message, and then press Enter and Ctrl-D.\n')
  try {
    for await (const line of lines)
      yield Buffer.from(`${line}\n`)
  }
  finally {
    lines.close()
    stdin.off('data', pass).pause()
  }
}
