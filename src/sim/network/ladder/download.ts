// Gets a game and all its frames from a Battlesnake engine.
import * as v from 'valibot'
import { MAX_LOG_BYTES } from '../../../battlesnake/detect.ts'
import { RecordError } from '../../../records/record.ts'
import { requestTo, send } from '../http.ts'

const OLD_ENGINE = 'https://engine.battlesnake.com'
const PAGE_SIZE = 100
const TIMEOUT_MS = 15_000

/** Go writes an empty list as `null`, and may leave out a zero. */
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), [])
const NUMBER = v.nullish(v.pipe(v.number(), v.safeInteger()), 0)
const TEXT = v.nullish(v.string(), '')
const POINTS = listOf(v.pipe(v.object({ X: NUMBER, Y: NUMBER }), v.transform(({ X, Y }) => ({ x: X, y: Y }))))

const SNAKE = v.object({
  ID: v.string(), Name: TEXT, Body: POINTS, Health: NUMBER, Shout: TEXT, Squad: TEXT,
  Color: TEXT, HeadType: TEXT, TailType: TEXT,
  Latency: v.nullish(v.union([v.string(), v.number()])),
  Death: v.nullish(v.object({ Cause: TEXT, EliminatedBy: TEXT })),
})
const SNAKES = v.pipe(v.array(SNAKE), v.nonEmpty(), v.maxLength(100))
const FRAME = v.object({ Turn: NUMBER, Snakes: SNAKES, Food: POINTS, Hazards: POINTS })
const PAGE = v.object({ frames: v.nullable(v.array(FRAME), []) })
const GAME = v.object({
  ID: TEXT, Status: TEXT, Width: NUMBER, Height: NUMBER,
  // Only the older engine has these.
  Ruleset: v.nullish(v.record(v.string(), v.unknown()), {}), RulesetName: TEXT, Map: TEXT, SnakeTimeout: NUMBER,
})

export type EngineGame = v.InferOutput<typeof GAME>
export type Frame = v.InferOutput<typeof FRAME>
export type FrameSnake = v.InferOutput<typeof SNAKE>

/** Where the game of a link can be, in the order to try. */
export function addressesOf(link: string): URL[] {
  const url = URL.canParse(link) ? new URL(link) : null
  const engine = url?.searchParams.get('engine') ?? (url?.host === 'board.battlesnake.com' && OLD_ENGINE)
  const boardId = engine && /^https?:\/\/[^?#]+$/.test(engine) && url?.searchParams.get('game')
  if (boardId)
    return addressesOf(`${engine.replace(/\/+$/, '')}/games/${encodeURIComponent(boardId)}`).slice(0, 1)
  const [, base, kind, id] = /^(.*)\/(games|game|g)\/([^/]+)\/*$/.exec(url?.pathname ?? '') ?? []
  if (id && url?.host === 'play.battlesnake.com' && kind !== 'games')
    return [new URL(`${OLD_ENGINE}/games/${id}`)]
  if (kind !== 'games')
    throw new RecordError('This is not the address of a Battlesnake game, which ends in /games/ID, and it has no code.')
  // `/games/ID` is the data on the older engine, and a web page on the newer one.
  const bases = base.endsWith('/api') ? [base] : [base, `${base}/api`]
  return bases.map(path => Object.assign(new URL(link), { pathname: `${path}/games/${id}` }))
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, text: string): v.InferOutput<Schema> | null {
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true })
  }
  catch {
    return null
  }
}

const get = (url: URL, maxBytes: number) => send(requestTo(url.href), undefined, TIMEOUT_MS, maxBytes)

async function findGame(addresses: URL[]): Promise<{ url: URL, game: EngineGame }> {
  let problem: string | undefined
  for (const url of addresses) {
    const reply = await get(url, MAX_LOG_BYTES)
    const game = !reply.miss && parsed(v.object({ Game: GAME }), reply.text)?.Game
    if (game)
      return { url, game }
    if (reply.miss && reply.status !== 404)
      problem ??= reply.why
    if (reply.miss && !reply.status)
      break
  }
  throw new RecordError(`The game cannot be read: ${problem ?? 'there is no Battlesnake game at this address'}.`)
}

/** Throws a `RecordError` unless it gets every turn that the engine has, each once and in order. */
export async function download(link: string, onProgress: (turns: number) => void) {
  onProgress(0)
  const { url, game } = await findGame(addressesOf(link))
  const frames: Frame[] = []
  url.pathname += '/frames'
  for (let offset = 0, room = MAX_LOG_BYTES; frames.length === offset; offset += PAGE_SIZE) {
    url.searchParams.set('offset', String(offset))
    url.searchParams.set('limit', String(PAGE_SIZE))
    const reply = await get(url, room)
    if (reply.miss === 'invalid')
      throw new RecordError('The game is over 32 MB, which is too large for a Battlesnake log.')
    if (reply.miss)
      throw new RecordError(`The turns from ${offset} on cannot be read: ${reply.why}.`)
    const page = parsed(PAGE, reply.text)
    if (!page || page.frames.length > PAGE_SIZE)
      throw new RecordError(`The turns from ${offset} on are damaged.`)
    for (const frame of page.frames) {
      if (frame.Turn !== frames.length)
        throw new RecordError(`The game is damaged: the engine sent turn ${frame.Turn} in place of ${frames.length}.`)
      frames.push(frame)
    }
    room -= Buffer.byteLength(reply.text)
    onProgress(frames.length)
  }
  if (frames.length === 0)
    throw new RecordError(`The game has ${game.Status === 'complete' ? 'no turns on this engine' : 'not started'}.`)
  return { game, frames }
}
