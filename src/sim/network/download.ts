// Gets a ladder game and all its frames from a Battlesnake engine.
import { MAX_LOG_BYTES } from '../../battlesnake/detect.ts'
import { checkFrames, checkGame, type Frame, parseLadderJson } from '../../battlesnake/ladder/format.ts'
import { readLadderGame } from '../../battlesnake/ladder/game.ts'
import type { OfficialGame } from '../../battlesnake/log.ts'
import { RecordError } from '../../records/record.ts'
import { requestTo, send } from './http.ts'

const OLD_ENGINE = 'https://engine.battlesnake.com'
const PAGE_SIZE = 100
const TIMEOUT_MS = 15_000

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
  // `/games/ID` is the data on the older engine, and a web page on the arena.
  const bases = base.endsWith('/api') ? [base] : [base, `${base}/api`]
  return bases.map(path => Object.assign(new URL(link), { pathname: `${path}/games/${id}` }))
}

const get = (url: URL, maxBytes: number) => send(requestTo(url.href), undefined, TIMEOUT_MS, maxBytes)

async function findGame(addresses: URL[]) {
  let problem: string | undefined
  for (const url of addresses) {
    const reply = await get(url, MAX_LOG_BYTES)
    if (!reply.miss && /^\s*\{.*"Game"/s.test(reply.text))
      return { url, game: checkGame(parseLadderJson(reply.text)) }
    if (reply.miss && reply.status !== 404)
      problem ??= reply.why
    if (reply.miss && !reply.status)
      break
  }
  throw new RecordError(`The game cannot be read: ${problem ?? 'there is no Battlesnake game at this address'}.`)
}

/** Throws a `RecordError` unless it gets every turn that the engine has, each once and in order. */
export async function fetchGame(link: string, onProgress: (turns: number) => void): Promise<OfficialGame> {
  onProgress(0)
  const { url, game } = await findGame(addressesOf(link))
  let frames: Frame[] = []
  url.pathname += '/frames'
  for (let offset = 0, room = MAX_LOG_BYTES; frames.length === offset; offset += PAGE_SIZE) {
    url.searchParams.set('offset', String(offset))
    url.searchParams.set('limit', String(PAGE_SIZE))
    const reply = await get(url, room)
    if (reply.miss === 'invalid')
      throw new RecordError('The game is over 32 MB, which is too large for a Battlesnake log.')
    if (reply.miss)
      throw new RecordError(`The turns from ${offset} on cannot be read: ${reply.why}.`)
    frames = frames.concat(checkFrames(parseLadderJson(reply.text), offset))
    room -= Buffer.byteLength(reply.text)
    onProgress(frames.length)
  }
  return readLadderGame(game, frames)
}
