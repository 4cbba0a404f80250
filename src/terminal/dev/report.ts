import { existsSync, readFileSync } from 'node:fs'
import { Session } from 'node:inspector'
import { SourceMap } from 'node:module'

const FRAME = /(?:file:\/\/)?([^\s(]+):(\d+):(\d+)/g

/** Source map URLs by file. Node does not apply source maps to code run by @temir/cli, but its debugger has them. */
function sourceMapUrls(): Map<string, string> {
  const urls = new Map<string, string>()
  const session = new Session()
  session.connect()
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.url.replace('file://', ''), params.sourceMapURL!))
  session.post('Debugger.enable')
  session.disconnect()
  return urls
}

/** Maps the positions in a stack trace from compiled code to source code. */
function inSource(stack: string): string {
  const urls = sourceMapUrls()
  return stack.replace(FRAME, (frame, file, line, column) => {
    const encoded = urls.get(file)?.split('base64,')[1]
    const map = encoded ? new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString())) : null
    const origin = map?.findOrigin(Number(line), Number(column))
    return origin && 'lineNumber' in origin ? `${file}:${origin.lineNumber}:${origin.columnNumber}` : frame
  })
}

/** The file and line of a compile error, its message, and that line of the source. Its stack has only Vite's code. */
function compileReport({ message, id, loc }: { message: string, id: string, loc?: { line: number } }): string {
  const [file] = id.split('?')
  // For a `<script>`, `loc` counts from the tag. The code that Vue quotes in the message has the true line above a ^.
  const [sentence, quoted = ''] = message.split(/ \(\d+:\d+\)\n\n/)
  const line = Number(/^(\d+) *\|.*\n *\| *\^/m.exec(quoted)?.[1] ?? loc?.line)
  const source = existsSync(file) && readFileSync(file, 'utf8').split('\n')[line - 1]
  return source ? `${file}:${line}\n${sentence}\n${line} | ${source}` : `${file}\n${message}`
}

/** Formats an error with its location in the source. */
export function reportOf(error: unknown): string {
  const { plugin, message, id = '', loc, stack = String(error) } = Object(error)
  return plugin ? compileReport({ message, id, loc }) : inSource(stack)
}
