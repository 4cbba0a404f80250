import { setTimeout } from 'node:timers/promises'
import { type Customizations, DEFAULT_CUSTOMIZATIONS } from '../../battlesnake/state.ts'
import { safeSource, sourceOf } from '../../modes/bot-source.ts'
import type { Player } from '../../modes/setup.ts'
import { BotError } from '../fault.ts'
import { describeMiss, NOT_LISTENING, type Reply, requestTo, send } from './http.ts'

/** A hosted server may have to wake up first. */
const GREETING_LIMIT_MS = 10_000
/** A server that was started just before this command, as in `python3 snake.py &`, is not listening yet. */
const START_UP_MS = 3000
const RETRY_MS = 100
const MAX_TEXT_LENGTH = 256

/** A server that has answered the first GET. It is plain data, so it can be sent to a thread. */
export interface Server {
  who: Player
  customizations: Customizations
  /** The time for a move that requests tell it, in ms. */
  timeout: number
  /** How long we really wait, in ms. 0 means no limit. */
  limit: number
}

/** The fields of a JSON answer, with their names in lower case: the official client, in Go, ignores their case. */
export function fieldsOf(text: string): Record<string, unknown> {
  try {
    return Object.fromEntries(Object.entries(JSON.parse(text)).map(([name, value]) => [name.toLowerCase(), value]))
  }
  catch {
    return {}
  }
}

export function textOr(field: unknown, otherwise: string): string {
  return typeof field === 'string' ? field.slice(0, MAX_TEXT_LENGTH) : otherwise
}

async function firstReply(url: string, waitMs: number): Promise<Reply> {
  const reply = await send(requestTo(url), undefined, GREETING_LIMIT_MS)
  if (!reply.miss || reply.why !== NOT_LISTENING || waitMs <= 0)
    return reply
  await setTimeout(RETRY_MS)
  return firstReply(url, waitMs - RETRY_MS)
}

/** Sends a server the first GET, and throws a `BotError` if it cannot play. */
export async function greet(who: Player) {
  const [url, shown] = [sourceOf(who), safeSource(who)]
  const reply = await firstReply(url, START_UP_MS)
  if (reply.miss) {
    const why = describeMiss(reply, url)
    throw new BotError(`no Battlesnake answers at ${shown}: ${why}. Start its server, or check the URL.`)
  }
  const fields = fieldsOf(reply.text)
  if (fields.apiversion !== '1' && fields.apiversion !== 1)
    throw new BotError(`${shown} is not a Battlesnake: it must answer a GET with JSON that has "apiversion": "1".`)
  const read = (name: keyof Customizations) => textOr(fields[name], DEFAULT_CUSTOMIZATIONS[name])
  return { who, customizations: { color: read('color'), head: read('head'), tail: read('tail') } }
}
