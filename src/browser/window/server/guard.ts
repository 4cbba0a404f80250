import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'

/** The page can load and call only this server, and no text can become markup or code. */
export const SAFETY_HEADERS = {
  'Content-Security-Policy': [
    'default-src \'none\'',
    ...['script-src', 'style-src', 'img-src', 'connect-src'].map(directive => `${directive} 'self'`),
    ...['base-uri', 'form-action', 'frame-ancestors'].map(directive => `${directive} 'none'`),
    'require-trusted-types-for \'script\'',
    'trusted-types vue',
  ].join('; '),
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
}

/** Another site can reach this port from the player's browser, by 127.0.0.1 or by DNS rebinding. */
export function isOwnOrigin({ headers, socket }: IncomingMessage): boolean {
  const host = `127.0.0.1:${socket.localPort}`
  return headers.host === host && (headers.origin === undefined || headers.origin === `http://${host}`)
}

/** The protocol is the one header of a WebSocket that a page can set. */
export function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const [given, expected] = [headers['sec-websocket-protocol'] ?? '', token].map(text => Buffer.from(text))
  return given.length === expected.length && timingSafeEqual(given, expected)
}
