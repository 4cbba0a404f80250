import { Writable } from 'node:stream'

const ERASE_LINE = '\r\x1B[K'

/** A progress line, only on a terminal. `show('')` erases it, and so does any output that goes through `logs`. */
export function createProgress(stream: NodeJS.WriteStream) {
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
