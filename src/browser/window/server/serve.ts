import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { WebSocketServer } from 'ws'
import { MAX_BACKUP_BYTES } from '../../../records/backup/format.ts'
import { hasToken, isOwnOrigin, SAFETY_HEADERS } from './guard.ts'
import type { Tabs } from './tabs.ts'

/** All that is served from disk. A request picks from this list, and never becomes a path. */
const WINDOW_FILES = [
  { url: '/', name: 'index.html', type: 'text/html' },
  { url: '/window.js', name: 'window.js', type: 'text/javascript' },
  { url: '/window.css', name: 'window.css', type: 'text/css' },
  { url: '/icon.svg', name: 'icon.svg', type: 'image/svg+xml' },
]

/** Serves the window to this machine alone, on a free port, and hands `tabs` each socket that has the token. */
export async function serve(folder: string, tabs: Tabs): Promise<{ address: string, close: () => void }> {
  const files = WINDOW_FILES.map(file => ({ ...file, content: readFileSync(join(folder, file.name)) }))
  const token = randomBytes(16).toString('hex')

  const server = createServer((request, response) => {
    function send(status: number, type: string, body: string | Buffer): void {
      response.writeHead(status, { ...SAFETY_HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body)
    }
    if (!isOwnOrigin(request))
      return send(403, 'text/plain', 'Only the address that temir-sg printed is served.')
    const file = files.find(({ url }) => url === request.url)
    if (!file)
      return send(404, 'text/plain', 'There is nothing here.')
    tabs.expectOne()
    send(200, file.type, file.content)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  new WebSocketServer({
    server,
    // The largest message is a backup, with its quotes escaped.
    maxPayload: 2 * MAX_BACKUP_BYTES,
    verifyClient: ({ req }, admit) => admit(isOwnOrigin(req) && hasToken(req, token), 403),
  }).on('connection', tabs.admit)

  return {
    // A browser never sends the fragment, either in a request or in a Referer.
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/#${token}`,
    close: () => server.close().closeAllConnections(),
  }
}
