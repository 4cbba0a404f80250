import * as v from 'valibot'
import type { Host } from '../../app/host.ts'
import type { Direction } from '../../engine/types.ts'
import { type Engine, engineAt } from '../../modes/game-setup.ts'
import { isLevel, isOwnBot } from '../../modes/series.ts'
import { unpackOptions } from '../../records/record.ts'
import type { Player } from '../../sim/player.ts'
import type { Question } from '../protocol.ts'

/** The engine checks the options and the position. */
const QUESTION = v.object({
  id: v.string(),
  who: v.string(),
  seat: v.picklist([0, 1, 2, 3]),
  options: v.looseObject({}),
  position: v.looseObject({}),
})

export interface TabPlayers {
  think: (question: unknown) => Promise<Direction>
  retire: (question: unknown) => Promise<void>
}

function engineOf({ options, position }: Question): Engine {
  return engineAt(unpackOptions(options), position)
}

/** The computers in one tab's games. A tab can have only levels, and bots that the command line named. */
export function createTabPlayers({ lineup, createPlayer }: Pick<Host, 'lineup' | 'createPlayer'>): TabPlayers {
  const players = new Map<string, Player>()
  const read = (question: unknown) => v.parse(QUESTION, question) as unknown as Question

  async function think(unchecked: unknown): Promise<Direction> {
    const question = read(unchecked)
    const { id, who, seat } = question
    if (!isLevel(who) && !(isOwnBot(who) && who === lineup[seat]))
      throw new Error('the command was not given that bot')
    if (!players.has(id))
      players.set(id, createPlayer(who, seat))
    return players.get(id)!.move(engineOf(question))
  }

  async function retire(unchecked: unknown): Promise<void> {
    const question = read(unchecked)
    players.get(question.id)?.end?.(engineOf(question))
    players.delete(question.id)
  }

  return { think, retire }
}
