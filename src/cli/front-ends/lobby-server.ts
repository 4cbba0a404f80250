import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { systemClock } from '../../app/platform.ts'
import type { LobbyServer } from '../../live/connections.ts'
import { DEFAULT_PORT } from '../../live/link.ts'
import { serveLobby } from '../../live/server/serve.ts'
import type { Flags } from '../flags/flags.ts'
import { refusalToListen } from '../listening.ts'
import type { System } from '../system.ts'

/** Starts the server of a lobby, or rejects with a `Refusal`. */
export async function openLobby({ distFolder }: System, { host, port }: Flags): Promise<LobbyServer> {
  const page = await readFile(join(distFolder, 'guest.html'))
  return serveLobby({ page, host, port, clock: systemClock }).catch((error) => {
    throw refusalToListen(error, host ?? 'all addresses', port ?? DEFAULT_PORT)
  })
}
