// The host's server. It serves one page and takes guests' sockets. It has no access to the store or to any file.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { encode } from 'uqr'
import { WebSocketServer } from 'ws'
import type { GuestConnection, LobbyServer } from '../connections.ts'
import type { Timers } from '../heartbeat.ts'
import { DEFAULT_PORT, linkTo } from '../link.ts'
import { isolationWarning, ownAddresses } from './addresses.ts'
import { Gate } from './gate.ts'
import { runGuestSocket } from './guest-socket.ts'

const MAX_GUEST_MESSAGE_BYTES = 1024
const MAX_CONNECTIONS = 100
/** A browser opens several, and all guests who share a tunnel have one address. */
const MAX_CONNECTIONS_FROM_ONE = 25
const IDLE_MS = 10_000
/** The blank modules around a QR code that its standard asks for. */
const QR_MARGIN = 4

const NO_NETWORK = 'This computer is on no network, so friends cannot join. Connect to Wi-Fi or a hotspot.'

/** The page has its own content security policy. These are the rules that only a header can give. */
const HEADERS = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': 'frame-ancestors \'none\'',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
  // One request for each connection, so that nobody can queue up thousands of pages.
  'Connection': 'close',
}

export interface ServeOptions {
  /** The page for guests in a browser, as one file. */
  page: Uint8Array
  clock: Timers
  /** The address to listen on. The default is all of them. */
  host?: string
  /** Without it, the port is `DEFAULT_PORT`, or a free one if that is taken. */
  port?: number
}

/** Another site that is open in someone's browser must not be able to guess words. A terminal sends no origin. */
function isOwnOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || origin === `http://${host}` || origin === `https://${host}`
}

function limitConnections(server: Server): void {
  const open = new Set<Socket>()
  server.maxConnections = MAX_CONNECTIONS
  server.maxRequestsPerSocket = 1
  server.setTimeout(IDLE_MS).on('connection', (socket) => {
    if ([...open].filter(other => other.remoteAddress === socket.remoteAddress).length >= MAX_CONNECTIONS_FROM_ONE)
      return void socket.destroy()
    open.add(socket.on('close', () => open.delete(socket)))
  })
}

async function listen(server: Server, { host, port }: ServeOptions): Promise<AddressInfo> {
  await once(server.listen(port ?? DEFAULT_PORT, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    // Windows reserves ranges of ports, and refuses them with EACCES.
    const isDefaultTaken = port === undefined && (error.code === 'EADDRINUSE' || error.code === 'EACCES')
    return isDefaultTaken ? once(server.listen(0, host), 'listening') : Promise.reject(error)
  })
  return server.address() as AddressInfo
}

/** Starts to listen, or rejects with Node's error. */
export async function serveLobby(options: ServeOptions): Promise<LobbyServer> {
  const timeouts = { headersTimeout: IDLE_MS, requestTimeout: IDLE_MS, connectionsCheckingInterval: IDLE_MS }
  const server = createServer(timeouts, ({ method, url = '' }, response) => {
    if (method !== 'GET')
      response.writeHead(405, HEADERS).end()
    else if (url.split('?')[0] === '/')
      response.writeHead(200, HEADERS).end(options.page)
    else
      response.writeHead(302, { ...HEADERS, Location: '/' }).end()
  })
  limitConnections(server)
  const { address, port } = await listen(server, options)
  const gate = new Gate()
  const dismissals = new Set<GuestConnection['dismiss']>()

  function takeGuests(onGuest: (guest: GuestConnection) => void): void {
    new WebSocketServer({
      server,
      maxPayload: MAX_GUEST_MESSAGE_BYTES,
      // `ws` would cut off a flood of pings itself. That looks like a drop, which the round would wait for.
      autoPong: false,
      verifyClient: ({ req }, admit) => admit(isOwnOrigin(req), 403),
    }).on('connection', (socket, { socket: { remoteAddress: address = '' } }) => {
      const dismiss = runGuestSocket(socket, { address, gate, clock: options.clock, onGuest })
      dismissals.add(dismiss)
      socket.on('close', () => dismissals.delete(dismiss))
    })
  }

  function close(): void {
    dismissals.forEach(dismiss => dismiss('closed'))
    server.close().closeAllConnections()
  }

  const isOnAllAddresses = address === '::' || address === '0.0.0.0'

  function links(): string[] {
    const addresses = isOnAllAddresses ? ownAddresses() : [address]
    return (addresses.length > 0 ? addresses : ['127.0.0.1']).map(each => linkTo(each, port, gate.word))
  }

  function warning(): string | null {
    if (!isOnAllAddresses)
      return null
    return ownAddresses().length > 0 ? isolationWarning() : NO_NETWORK
  }

  const qrCodeOf = (link: string) => encode(link, { border: QR_MARGIN }).data
  return { links, qrCodeOf, warning, changeWord: () => gate.changeWord(), listen: takeGuests, close }
}
