// The HTTP side of `serve`: version 1 of the Battlesnake API.
import { createServer, type IncomingMessage, type Server } from 'node:http'
import { type BattlesnakeRequest, checkRequest } from '../../battlesnake/request.ts'
import type { Direction } from '../../engine/types.ts'
import { RecordError } from '../../records/record.ts'
import { reasonOf } from '../fault.ts'

const MAX_BODY_BYTES = 1024 * 1024
/** This limits the memory and the time that one game can take. The largest official board is 25x25. */
const MAX_SERVED_SIDE = 100
/** A client that is slower than this at sending one request is cut off. */
const RECEIVE_LIMIT_MS = 10_000

export interface ServedSnake {
  /** Resolves to `null` if the bot had no move in time. */
  move: (request: BattlesnakeRequest) => Promise<Direction | null>
  end: (request: BattlesnakeRequest) => void
}

class HttpError extends Error {
  constructor(readonly status: number, message: string) {
    super(message)
  }
}

/** Rejects as soon as the body is too large. The rest is read and dropped, so that the client can get our answer. */
function readBody(incoming: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    let size = 0
    incoming.on('data', (chunk: Buffer) => {
      size += chunk.length
      if (size > MAX_BODY_BYTES)
        reject(new HttpError(413, 'The request is over 1 MB.'))
      else
        chunks.push(chunk)
    })
    incoming.on('end', () => resolve(new TextDecoder().decode(Buffer.concat(chunks))))
    incoming.on('error', () => reject(new HttpError(400, 'The request was cut off.')))
  })
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  }
  catch {
    throw new HttpError(400, 'The request is not JSON.')
  }
}

async function readRequest(incoming: IncomingMessage): Promise<BattlesnakeRequest> {
  const request = checkRequest(parseJson(await readBody(incoming)))
  if (Math.max(request.board.width, request.board.height) > MAX_SERVED_SIDE)
    throw new HttpError(400, `The board is over ${MAX_SERVED_SIDE} cells wide or high.`)
  return request
}

async function answerMove(snake: ServedSnake, request: BattlesnakeRequest): Promise<object> {
  if (!request.board.snakes.some(({ id }) => id === request.you.id))
    throw new HttpError(400, 'The snake "you" is not on the board.')
  const move = await snake.move(request)
  if (move === null)
    throw new HttpError(503, `The bot had no move in time, on turn ${request.turn} of the game ${request.game.id}.`)
  return { move }
}

/** `info` is the answer to `GET /`. */
export function createApiServer(snake: ServedSnake, info: object, onProblem: (message: string) => void): Server {
  async function answer(incoming: IncomingMessage): Promise<object> {
    const [path] = (incoming.url ?? '').split('?')
    switch (`${incoming.method} ${path}`) {
      case 'GET /':
      case 'HEAD /': return info
      case 'POST /start': return readRequest(incoming).then(() => ({}))
      case 'POST /move': return answerMove(snake, await readRequest(incoming))
      case 'POST /end':
        snake.end(await readRequest(incoming))
        return {}
      default: throw new HttpError(404, 'A Battlesnake answers GET /, POST /start, POST /move and POST /end.')
    }
  }

  function failure(error: unknown): { status: number, body: object } {
    const status = error instanceof HttpError ? error.status : error instanceof RecordError ? 400 : 500
    if (status !== 404)
      onProblem(`answered ${status}: ${reasonOf(error)}`)
    // What a bot threw may name its files, so only its owner sees that.
    return { status, body: { error: status === 500 ? 'The bot failed. The server\'s log says why.' : reasonOf(error) } }
  }

  const limits = { requestTimeout: RECEIVE_LIMIT_MS, connectionsCheckingInterval: RECEIVE_LIMIT_MS }
  return createServer(limits, async (incoming, response) => {
    const { status, body } = await answer(incoming).then(body => ({ status: 200, body }), failure)
    response.statusCode = status
    response.setHeader('content-type', 'application/json').end(JSON.stringify(body))
  })
}
