import { Session } from 'node:inspector'
import { SourceMap } from 'node:module'

const FRAME = /(?:file:\/\/)?([^\s(]+):(\d+):(\d+)/g

/** By file. Node applies no source map to what @temir/cli runs, but its debugger has them. */
function sourceMapUrls(): Map<string, string> {
  const urls = new Map<string, string>()
  const session = new Session()
  session.connect()
  session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.url.replace('file://', ''), params.sourceMapURL!))
  session.post('Debugger.enable')
  session.disconnect()
  return urls
}

/** A stack with the lines of the source, in place of those of the compiled code. */
function inSource(stack: string): string {
  const urls = sourceMapUrls()
  return stack.replace(FRAME, (frame, file, line, column) => {
    const encoded = urls.get(file)?.split('base64,')[1]
    const map = encoded ? new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString())) : null
    const origin = map?.findOrigin(Number(line), Number(column))
    return origin && 'lineNumber' in origin ? `${file}:${origin.lineNumber}:${origin.columnNumber}` : frame
  })
}

/** What went wrong, and where. */
export function reportOf(error: unknown): string {
  const { plugin, message, id, loc, frame, stack = String(error) } = Object(error)
  // One that Vite met while compiling has a place of its own, and a stack that is only Vite's.
  if (plugin)
    return [loc?.line ? `${id}:${loc.line}` : id, message, frame].filter(Boolean).join('\n')
  return inSource(stack)
}
