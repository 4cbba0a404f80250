import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { availableParallelism } from 'node:os'
import packageJson from '../../../package.json'
import type { RivalLevel } from '../../bots/index.ts'
import { isServer, sourceOf } from '../../modes/bot-source.ts'
import { type Player, printable } from '../../modes/index.ts'
import { isLevel, LEVEL_NAMES } from '../../modes/series.ts'
import { labelOf } from '../../sim/fault.ts'
import { createApiServer } from '../../sim/serve/api.ts'
import { type LoadThread, MoveThread } from '../../sim/serve/move-thread.ts'
import { serveLevel, serveModule, warmUp } from '../../sim/serve/snakes.ts'
import { withConsoleOn } from '../../terminal/console.ts'
import { prepareBots, untilStopped } from '../bots/start-bots.ts'
import type { Flags } from '../flags/flags.ts'
import { refusalToListen } from '../listening.ts'
import { Refusal } from '../refusal.ts'
import type { System } from '../system.ts'

const COLOURS: Record<Player, string> = { 1: '#4caf50', 2: '#ff9800', 3: '#e53935', 4: '#8e24aa' }
const MODULE_COLOUR = '#3f7fe0'

function botOf({ bot, level = 3 }: Flags): Player {
  if (bot && (bot.length > 1 || isServer(bot[0])))
    throw new Refusal('serve takes one --bot, which must be a module\'s file.')
  return bot?.[0] ?? String(level)
}

/** Resolves to the server's URL. */
async function listen(server: Server, { host = '127.0.0.1', port = 8000 }: Flags): Promise<string> {
  await once(server.listen(port, host), 'listening').catch((error) => {
    throw refusalToListen(error, host, port)
  })
  const bound = server.address() as AddressInfo
  return `http://${bound.family === 'IPv6' ? `[${bound.address}]` : bound.address}:${bound.port}`
}

/** Writes problems to standard error. A game repeats its problem on every turn, so a repeat is left out. */
function problemLogger({ stderr }: System): (message: string) => void {
  let last = ''
  return (message) => {
    if (message !== last)
      stderr.write(`temir-sg: ${printable(message)}\n`)
    last = message
  }
}

export async function serve(system: System, flags: Flags): Promise<number> {
  const who = botOf(flags)
  const source = sourceOf(who)
  const onProblem = problemLogger(system)
  const { files, openThread } = await prepareBots(system, flags, [who])

  const load: LoadThread = async (onHalt) => {
    const thread = openThread({ seedOf: () => null, onHalt })
    await (isLevel(source) ? warmUp(thread, source) : thread.load(files)).catch((error) => {
      void thread.close()
      throw error
    })
    return thread
  }

  const isQuick = isLevel(source) && Number(source) < 3
  const jobs = isQuick ? 0 : flags.jobs ?? availableParallelism()
  const threads = Array.from({ length: jobs }, () => new MoveThread(load, onProblem))
  const snake = isLevel(source)
    ? serveLevel(Number(source) as RivalLevel, threads, onProblem)
    : serveModule(who, threads)
  const color = COLOURS[source] ?? MODULE_COLOUR
  const info = { apiversion: '1', author: '', color, head: 'default', tail: 'default', version: packageJson.version }
  const server = createApiServer(snake, info, onProblem)

  async function run(signal: AbortSignal): Promise<void> {
    const stopped = once(signal, 'abort')
    await Promise.race([stopped, Promise.all(threads.map(thread => thread.start()))])
    if (signal.aborted)
      return
    const url = await listen(server, flags)
    system.stdout.write(`Serving ${printable(LEVEL_NAMES[who] ?? labelOf(who))} at ${url}\n`)
    await stopped
  }

  return withConsoleOn(system.stderr, { hold: false }, () => untilStopped(run)).finally(() => {
    server.close().closeAllConnections()
    return Promise.all(threads.map(thread => thread.close()))
  })
}
