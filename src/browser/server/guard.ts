import { timingSafeEqual } from 'node:crypto'
import type { IncomingMessage } from 'node:http'
import { MAX_RECORD_BYTES } from '../../records/parse.ts'

export class Refused extends Error {
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}

/** Sent with every answer. The page can load and call only this server, and no text can become markup or code. */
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

/** Another site can reach this port from the player's browser, by its number or by a name that it points at 127.0.0.1. */
export function requireOwnOrigin({ headers }: IncomingMessage, host: string): void {
  if (headers.host !== host || (headers.origin !== undefined && headers.origin !== `http://${host}`))
    throw new Refused(403, 'Only the address that temir-sg printed is served.')
}

export function requireToken({ headers }: IncomingMessage, token: string): void {
  const [given, expected] = [headers.authorization ?? '', `Bearer ${token}`].map(text => Buffer.from(text))
  if (given.length !== expected.length || !timingSafeEqual(given, expected))
    throw new Refused(401, 'Open the whole address that temir-sg printed, with the part after the #.')
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = []
  let size = 0
  // What is over the cap is read and dropped, so that the sender gets the refusal and not a broken pipe.
  for await (const chunk of request) {
    size += chunk.length
    if (size <= MAX_RECORD_BYTES)
      chunks.push(chunk)
  }
  if (size > MAX_RECORD_BYTES)
    throw new Refused(413, 'The request is too large.')
  try {
    return JSON.parse(Buffer.concat(chunks).toString())
  }
  catch {
    throw new Refused(400, 'The request is not JSON.')
  }
}
