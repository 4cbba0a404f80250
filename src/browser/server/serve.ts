import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { ValiError } from 'valibot'
import { RecordError } from '../../records/parse.ts'
import type { Store } from '../../records/store.ts'
import { type Place, PRESENCE } from '../protocol.ts'
import { createHandlers } from './calls.ts'
import { readJson, Refused, requireOwnOrigin, requireToken, SAFETY_HEADERS } from './guard.ts'
import { createLedger, type Outcome } from './ledger.ts'
import { createTabs } from './tabs.ts'

/** All that is served from disk. A request picks from this list, and never becomes a path. */
const PAGE_FILES = [
  { url: '/', name: 'index.html', type: 'text/html' },
  { url: '/page.js', name: 'page.js', type: 'text/javascript' },
  { url: '/page.css', name: 'page.css', type: 'text/css' },
  { url: '/icon.svg', name: 'icon.svg', type: 'image/svg+xml' },
]

function send(response: ServerResponse, status: number, type: string, body: string | Buffer): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body)
}

function refusalOf(error: Error): Refused {
  if (error instanceof ValiError)
    return new Refused(400, 'The request is not valid.')
  return error instanceof Refused ? error : new Refused(error instanceof RecordError ? 400 : 500, error.message)
}

/** Serves the page and the store to this machine alone, on a free port. */
export async function serve(pageFolder: string, store: Store, start: Place) {
  const files = new Map(PAGE_FILES.map(({ url, name, type }) => [url, { type, content: readFileSync(join(pageFolder, name)) }]))
  const token = randomBytes(16).toString('hex')
  const ledger = createLedger(store)
  const tabs = createTabs()
  const handlers = new Map(Object.entries(createHandlers(store, ledger, tabs, start)).map(([name, handler]) => [`/api/${name}`, handler]))

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(SAFETY_HEADERS))
      response.setHeader(name, value)
    answer(request, response).catch((error) => {
      const { status, message } = refusalOf(error)
      send(response, status, 'text/plain', message)
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '' } = request
    requireOwnOrigin(request, host)
    const file = method === 'GET' && files.get(url)
    if (file) {
      tabs.expectArrival()
      return send(response, 200, file.type, file.content)
    }
    requireToken(request, token)
    if (method === 'POST' && url === `/api/${PRESENCE}`)
      return admit(response)
    const handler = method === 'POST' && handlers.get(url)
    if (!handler)
      throw new Refused(404, 'There is nothing here.')
    send(response, 200, 'application/json', JSON.stringify(await handler(await readJson(request)) ?? null))
  }

  function admit(response: ServerResponse): void {
    if (tabs.isFull())
      throw new Refused(429, 'temir-sg is open in too many tabs. Close one, and reload this one.')
    tabs.join(response.setHeader('Content-Type', 'application/octet-stream'))
  }

  /** Resolves to the games that were played, once the last save has ended. */
  async function stop(): Promise<Outcome[]> {
    await tabs.dismiss()
    server.close()
    server.closeAllConnections()
    await ledger.settled()
    return ledger.outcomes()
  }

  // A browser sends the fragment to nobody, in a request or in a Referer.
  return { address: `http://${host}/#${token}`, deserted: tabs.deserted, stop }
}
