import { BotError } from '../fault.ts'
import { requestTo, send } from './http.ts'
import { type Manner, PLAIN } from './state.ts'

/** A hosted server may have to wake up first. */
const GREETING_LIMIT_MS = 10_000
const MAX_TEXT_LENGTH = 256

/** One that has answered, as plain data. */
export interface Server {
  url: string
  customizations: Manner['customizations']
}

/** The fields of an answer. One that is no JSON object has none. */
export function fieldsOf(text: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text))
  }
  catch {
    return {}
  }
}

export function textOr(field: unknown, otherwise: string): string {
  return typeof field === 'string' ? field.slice(0, MAX_TEXT_LENGTH) : otherwise
}

/** Asks a server who it is, or throws a `BotError` that says why it cannot play. */
export async function greet(url: string): Promise<Server> {
  if (!URL.canParse(url))
    throw new BotError(`${url} is not a valid URL.`)
  const reply = await send(requestTo(url), undefined, GREETING_LIMIT_MS)
  if (reply.miss)
    throw new BotError(`no Battlesnake answers at ${url}: ${reply.why}. Start its server, or check the URL.`)
  const { apiversion, color, head, tail } = fieldsOf(reply.text)
  if (apiversion !== '1' && apiversion !== 1)
    throw new BotError(`${url} is no Battlesnake: it must answer a GET with JSON that has "apiversion": "1".`)
  const plain = PLAIN.customizations
  const looks = { color: textOr(color, plain.color), head: textOr(head, plain.head), tail: textOr(tail, plain.tail) }
  return { url, customizations: looks }
}
