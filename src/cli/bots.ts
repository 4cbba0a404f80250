// The player's own bots, and the threads that they run on.
import { url as debuggerUrl } from 'node:inspector'
import { resolve } from 'node:path'
import { isServer, sourceOf } from '../modes/bot-source.ts'
import { isOwnBot } from '../modes/series.ts'
import type { Player } from '../modes/setup.ts'
import { greet } from '../sim/battlesnake/server.ts'
import { DEFAULT_TIMEOUT_MS } from '../sim/battlesnake/state.ts'
import { Pulse } from '../sim/threads/pulse.ts'
import { type Cast, createTasks } from '../sim/threads/tasks.ts'
import { startThread, type Thread, type ThreadEvents } from '../sim/threads/thread.ts'
import { writeBotLog } from './bot-console.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'

const MODULE_LIMIT_MS = 10_000

export function isDebugged(): boolean {
  return debuggerUrl() !== undefined
}

/** Finds the player's own bots in a players. A server that is not there is refused. */
export async function castOf({ dev }: System, { timeout, quiet }: Flags, players: readonly Player[]): Promise<Cast> {
  const own = [...new Set(players.filter(who => isOwnBot(sourceOf(who))))]
  const files = own.filter(who => !isServer(who))
  files.forEach(file => dev?.watch(resolve(sourceOf(file))))
  const limitOr = (usual: number) => isDebugged() ? 0 : timeout ?? usual
  // `--quiet` plays one game in a shell, where Ctrl-C can end it.
  const limit = limitOr(quiet ? 0 : MODULE_LIMIT_MS)
  return {
    files,
    limit,
    startLimit: limit && Math.max(limit, MODULE_LIMIT_MS),
    servers: await Promise.all(own.filter(isServer).map(greet)),
    serverTimes: { timeout: timeout || DEFAULT_TIMEOUT_MS, limit: limitOr(DEFAULT_TIMEOUT_MS) },
  }
}

/** Under a debugger the work stays on the main thread, as some debuggers see no other. */
export function openThread({ threadFile, importModule }: System, cast: Cast, events: ThreadEvents): Thread {
  if (!isDebugged())
    return startThread({ ...events, file: threadFile, cast, onLog: writeBotLog })
  const pulse = new Pulse()
  const tasks = createTasks({ cast, pulse, importModule, onGame: events.onGame ?? (() => {}) })
  return { ...tasks, pulse, close: async () => {} }
}
