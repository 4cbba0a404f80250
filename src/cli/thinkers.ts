import { setTimeout } from 'node:timers/promises'
import type { Engine } from '../engine/engine.ts'
import type { Player } from '../modes/index.ts'
import { type Answers, missNotices } from '../sim/answers.ts'
import { seatServerBot } from '../sim/battlesnake/server-bot.ts'
import type { Server } from '../sim/battlesnake/server.ts'
import type { SeatedBot } from '../sim/seated-bot.ts'
import type { Thread } from '../sim/threads/thread.ts'
import { castOf, openThread } from './bots.ts'
import type { Flags } from './flags.ts'
import type { System } from './system.ts'

/** How long leaving waits for servers to hear that their games have ended. */
const GOODBYE_MS = 1000

/** The computers on screen that think off the main thread: servers, and modules and hard rivals on a thread a seat. */
export interface Thinkers {
  create: (who: Player, seat: number) => SeatedBot
  close: () => Promise<void>
}

export async function openThinkers(
  system: System,
  flags: Flags,
  players: readonly Player[],
  onFault: (error: unknown) => void,
): Promise<Thinkers> {
  const cast = await castOf(system, flags, players)
  const threads: Thread[] = []
  const seeds: string[] = []
  const heard = [] as Answers[]
  /** For each game that a server is in, what ends it. A tab that is closed ends none of its own. */
  const leavings = new Map<SeatedBot, () => void>()
  const goodbyes = new Set<Promise<unknown>>()
  let lastId = 0

  function threadAt(seat: number): Thread {
    return threads[seat] ??= openThread(system, cast, { seedOf: () => seeds[seat] ?? null, onHalt: onFault })
  }

  function createOnThread(who: Player, seat: number): SeatedBot {
    const id = ++lastId
    function move(game: Engine) {
      seeds[seat] = game.seed
      const answer = threadAt(seat).think({ id, who, seat, options: game.options, position: game.position() })
      answer.catch(onFault)
      return answer
    }
    return { move, end: () => threads[seat]?.retire(id).catch(() => {}) }
  }

  function createOnServer(server: Server, seat: number): SeatedBot {
    const bot = seatServerBot(server, seat, players, cast.serverTimes)
    function move(game: Engine) {
      leavings.set(bot, () => end(game))
      const answer = Promise.resolve(bot.move(game))
      answer.catch(onFault)
      return answer
    }
    function end(game: Engine): void {
      if (!leavings.delete(bot))
        return
      heard.push(bot.server!.answers)
      const goodbye: Promise<unknown> = Promise.resolve(bot.end!(game)).then(() => goodbyes.delete(goodbye))
      goodbyes.add(goodbye)
    }
    return { move, end }
  }

  function create(who: Player, seat: number): SeatedBot {
    const server = cast.servers.find(each => each.who === who)
    return server ? createOnServer(server, seat) : createOnThread(who, seat)
  }

  async function close(): Promise<void> {
    leavings.forEach(leave => leave())
    await Promise.all(threads.map(thread => thread.close()))
    await Promise.race([Promise.all(goodbyes), setTimeout(GOODBYE_MS, null, { ref: false })])
    system.stderr.write(missNotices(heard))
  }

  try {
    await Promise.all(players.map((who, seat) => cast.files.includes(who) && threadAt(seat).load([who])))
    return { create, close }
  }
  catch (error) {
    await close()
    throw error
  }
}
