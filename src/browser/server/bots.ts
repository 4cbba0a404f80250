import * as v from 'valibot'
import type { Host } from '../../app/host.ts'
import type { Direction } from '../../engine/types.ts'
import type { Engine } from '../../engine/engine.ts'
import { engineAt } from '../../modes/game-setup.ts'
import { isLevel, isOwnBot } from '../../modes/series.ts'
import { unpackOptions } from '../../records/record.ts'
import type { SeatedBot } from '../../sim/seated-bot.ts'
import type { Question } from '../protocol.ts'

/** The engine checks the options and the position. */
const QUESTION = v.object({
  id: v.string(),
  who: v.string(),
  seat: v.picklist([0, 1, 2, 3]),
  options: v.looseObject({}),
  position: v.looseObject({}),
})

export interface TabBots {
  think: (question: unknown) => Promise<Direction>
  retire: (question: unknown) => Promise<void>
}

function engineOf({ options, position }: Question): Engine {
  return engineAt(unpackOptions(options), position)
}

/** The computers in one tab's games. A tab can have only levels, and bots that the command line named. */
export function createTabBots({ players, seatBot }: Pick<Host, 'players' | 'seatBot'>): TabBots {
  const bots = new Map<string, SeatedBot>()
  const read = (question: unknown) => v.parse(QUESTION, question) as unknown as Question

  async function think(unchecked: unknown): Promise<Direction> {
    const question = read(unchecked)
    const { id, who, seat } = question
    if (!isLevel(who) && !(isOwnBot(who) && who === players[seat]))
      throw new Error('the command was not given that bot')
    if (!bots.has(id))
      bots.set(id, seatBot(who, seat))
    return bots.get(id)!.move(engineOf(question))
  }

  async function retire(unchecked: unknown): Promise<void> {
    const question = read(unchecked)
    bots.get(question.id)?.end?.(engineOf(question))
    bots.delete(question.id)
  }

  return { think, retire }
}
