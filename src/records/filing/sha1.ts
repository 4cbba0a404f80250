// This works in a browser too. The Node bundles replace this file with a faster one: see build/trim.ts.
import { sha1 } from '@noble/hashes/legacy.js'
import { bytesToHex } from '@noble/hashes/utils.js'

export function sha1Hex(content: string | Uint8Array): string {
  return bytesToHex(sha1(typeof content === 'string' ? new TextEncoder().encode(content) : content))
}
