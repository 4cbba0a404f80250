import * as v from 'valibot'
import type { Platform } from '../../../app/platform.ts'
import { MAX_PLAYERS } from '../../../engine/match/options.ts'
import { isLevel, isOwnBot } from '../../../modes/series.ts'
import { keepBots, type MoveRequest } from '../../../players/remote.ts'

/** The engine checks the options and the position. */
const MOVE_REQUEST = v.object({
  id: v.string(),
  who: v.string(),
  seat: v.picklist([...Array(MAX_PLAYERS).keys()]),
  options: v.looseObject({}),
  position: v.looseObject({}),
})

/** The bots of one tab's games. A tab may use only the levels, and the bots that the command line gave. */
export function createTabBots({ players, seatBot }: Pick<Platform, 'players' | 'seatBot'>) {
  const bots = keepBots(seatBot)

  function read(unchecked: unknown): MoveRequest {
    const request = v.parse(MOVE_REQUEST, unchecked) as unknown as MoveRequest
    const { who, seat } = request
    if (!isLevel(who) && !(isOwnBot(who) && who === players[seat]))
      throw new Error('the command was not given that bot')
    return request
  }

  return {
    think: async (request: unknown) => bots.think(read(request)),
    retire: async (request: unknown) => bots.retire(read(request)),
  }
}
