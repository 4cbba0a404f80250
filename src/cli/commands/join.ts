import { WebSocket } from 'ws'
import { tidyName } from '../../app/live/names.ts'
import { joinLobby, MAX_HOST_MESSAGE_BYTES } from '../../live/join.ts'
import { readLink } from '../../live/link.ts'
import { withStore } from '../files/find-game.ts'
import type { Flags } from '../flags/flags.ts'
import { present } from '../front-ends/show-app.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

/** It stops reading a message that is too large, before the whole of it is in memory. */
class LimitedWebSocket extends WebSocket {
  constructor(url: string, protocols: string[]) {
    super(url, protocols, { maxPayload: MAX_HOST_MESSAGE_BYTES, perMessageDeflate: false })
  }
}

export async function join(system: System, flags: Flags, link = ''): Promise<void> {
  const address = readLink(link)
  // The link is not repeated, since it may hold the word.
  if (!address)
    throw new Refusal('join needs the whole link that the lobby shows, as in "http://192.168.1.20:7625/#word".')
  const name = flags.name ?? (await withStore(system, store => store.loadPreferences())).name ?? ''
  const key = crypto.randomUUID()
  const { connection, firstAnswer } = joinLobby({ address, key, name: tidyName(name), WebSocket: LimitedWebSocket })
  const refusal = await firstAnswer
  if (refusal)
    throw new Refusal(`cannot join. ${refusal}`)
  await present(system, flags, async () => ({ name: 'lobby' }), { joinLobby: () => connection })
    .finally(connection.leave)
}
