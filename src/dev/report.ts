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

/** Formats an error with its location in the source. */
export function reportOf(error: unknown): string {
  const { plugin, message, id, loc, frame, stack = String(error) } = Object(error)
  // A compile error from Vite has its own location. Its stack shows only Vite's code.
  if (plugin)
    return [loc?.line ? `${id}:${loc.line}` : id, message, frame].filter(Boolean).join('\n')
  return inSource(stack)
}
