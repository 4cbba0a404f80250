// The bots of the games on screen.
import { setTimeout } from 'node:timers/promises'
import { sourceOf } from '../../modes/bot-source.ts'
import type { Player } from '../../modes/index.ts'
import { isLevel, isOwnBot } from '../../modes/series.ts'
import type { RemoteBots } from '../../players/remote.ts'
import type { SeatedBot } from '../../players/seated-bot.ts'
import { missNotices } from '../../sim/answers.ts'
import type { ServerBot } from '../../sim/network/server-bot.ts'
import type { Thread } from '../../sim/threads/thread.ts'
import type { Flags } from '../flags/flags.ts'
import type { System } from '../system.ts'

/** How long quitting waits for servers to answer `/end`. */
const END_LIMIT_MS = 1000

/** Loads each module and greets each server, or throws. Modules and hard rivals think on one thread for each seat. */
export async function openPlayers(system: System, flags: Flags, players: readonly Player[], gameTimeout?: number) {
  let onFault: (error: unknown) => void
  const fault = new Promise((resolve) => { onFault = resolve })
  // Most games need no thread and no server, and start sooner without that code.
  const prepare = async () => (await import('./start-bots.ts')).prepareBots(system, flags, players, gameTimeout)
  let bots = players.some(isOwnBot) ? await prepare() : undefined
  const threads: Thread[] = []
  const seeds: string[] = []
  const serverBots: ServerBot[] = []

  async function threadAt(seat: number): Promise<Thread> {
    bots ??= await prepare()
    return threads[seat] ??= bots.openThread({ seedOf: () => seeds[seat] ?? null, onHalt: onFault })
  }

  function reportFault(error: unknown): never {
    onFault(error)
    throw error
  }

  const onThreads: RemoteBots = {
    async think(request) {
      seeds[request.seat] = request.options.seed
      return (await threadAt(request.seat)).think(request).catch(reportFault)
    },
    retire: async request => (await threadAt(request.seat)).retire(request),
  }

  /** The solver and the rivals are loaded for the first game that has a bot. Its first move waits for them. */
  function seatWhenLoaded(who: Player, seat: number): SeatedBot {
    let bot: SeatedBot | undefined
    const seated = import('../../players/remote.ts')
      .then(({ seatRemoteBot }) => bot = seatRemoteBot(onThreads, who, seat))
    return { move: game => bot?.move(game) ?? seated.then(({ move }) => move(game)), end: game => bot?.end?.(game) }
  }

  /** The app knows a server only by its masked URL, so the seat decides which of `players` is meant. */
  function seatBot(asked: Player, seat: number): SeatedBot {
    const who = isLevel(asked) ? asked : players[seat]
    const serverBot = bots?.seatServer(who, seat)
    if (!serverBot)
      return seatWhenLoaded(isLevel(sourceOf(who)) ? sourceOf(who) : who, seat)
    serverBots.push(serverBot)
    return { ...serverBot, move: game => serverBot.move(game).catch(reportFault) }
  }

  async function close(): Promise<void> {
    // A tab that was closed has not ended its games.
    const ended = Promise.all(serverBots.map(bot => bot.end()))
    await Promise.all(threads.map(thread => thread.close()))
    await Promise.race([ended, setTimeout(END_LIMIT_MS, null, { ref: false })])
    system.stderr.write(missNotices(serverBots.map(({ server }) => server.answers)))
  }

  try {
    await Promise.all(players.map(async (who, seat) => bots?.files.includes(who) && (await threadAt(seat)).load([who])))
  }
  catch (error) {
    await close()
    throw error
  }
  return { seatBot, fault, close }
}
