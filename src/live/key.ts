// How a host recognises a guest that comes back.
import { sha1Hex } from '../records/filing/sha1.ts'
import { randomWord } from '../records/id.ts'
import { LOBBY_LETTERS, type LobbyAddress } from './link.ts'

/** A random text that a device keeps. It is never sent to anyone. */
export function newDeviceId(): string {
  return randomWord(26, count => crypto.getRandomValues(new Uint32Array(1))[0] % count)
}

/** A device has the same key each time that it joins one lobby, and a different key in every other lobby. */
export function keyFor(deviceId: string, { host, word }: LobbyAddress): string {
  return sha1Hex(`${host} ${word.slice(0, LOBBY_LETTERS)} ${deviceId}`)
}
