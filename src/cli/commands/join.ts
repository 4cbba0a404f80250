import { WebSocket } from 'ws'
import { tidyName } from '../../app/live/names.ts'
import { systemClock } from '../../app/platform.ts'
import type { JoinLobby } from '../../live/connections.ts'
import { joinLobby, MAX_HOST_MESSAGE_BYTES } from '../../live/join.ts'
import { newDeviceId } from '../../live/key.ts'
import { DEFAULT_PORT, readLink } from '../../live/link.ts'
import type { Store } from '../../records/store.ts'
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

/** If the ID cannot be saved, this run can still play. Only a restart will not be recognised. */
async function identify(store: Store) {
  const { name = '', device = newDeviceId() } = await store.loadPreferences()
  await store.savePreferences({ device }).catch(() => {})
  return { rememberedName: name, deviceId: device }
}

export async function join(system: System, flags: Flags, link = ''): Promise<void> {
  const address = readLink(link)
  // The link is not repeated, since it may hold the word.
  if (!address)
    throw new Refusal(`join needs the whole link from the lobby, as in "http://192.168.1.20:${DEFAULT_PORT}/#word".`)
  const { rememberedName, deviceId } = await withStore(system, identify)
  const guest = { address, deviceId, terminal: tidyName(flags.name ?? rememberedName) }
  let refuse: ((refusal: Refusal) => void) | null
  const refusal = new Promise<Refusal>((resolve) => { refuse = resolve })

  // If the host's first answer is no, the command ends with the cause. Later ones are shown in the lobby.
  const connect: JoinLobby = (name, onEvent) => joinLobby({
    ...guest,
    name,
    clock: systemClock,
    WebSocket: LimitedWebSocket,
    onEvent(event) {
      if (event.type === 'ended')
        refuse?.(new Refusal(`cannot join. ${event.why}`))
      refuse = null
      onEvent(event)
    },
  })
  await present(system, flags, async () => ({ name: 'lobby' }), { joinLobby: connect, fault: refusal })
}
