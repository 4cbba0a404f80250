import { Writable } from 'node:stream'

const ERASE_LINE = '\r\x1B[K'

export interface Progress {
  /** Replaces the line, or with no text takes it away. Only a terminal gets it. */
  show: (text: string) => void
  /** For other output to the same stream, which then begins on a clear line. */
  logs: Writable
}

export function createProgress(stream: NodeJS.WriteStream): Progress {
  let shown = ''
  function show(text: string): void {
    if (stream.isTTY && text !== shown)
      stream.write(ERASE_LINE + text)
    shown = text
  }
  const logs = new Writable({
    write(chunk, _, done) {
      show('')
      stream.write(chunk)
      done()
    },
  })
  return { show, logs }
}
