import { randomUUID } from 'node:crypto'
import { isDirection } from '../../engine/directions.ts'
import type { Direction } from '../../engine/types.ts'
import type { Engine } from '../../engine/engine.ts'
import { noAnswers } from '../answers.ts'
import { describeAnswer } from '../fault.ts'
import type { SeatedBot } from '../seated-bot.ts'
import { type Reply, requestTo, send } from './http.ts'
import { fieldsOf, type Server, textOr } from './server.ts'
import { PLAIN, stateOf, type Table } from './state.ts'

export interface ServerTimes {
  /** What servers are told that they have for a move, in ms. */
  timeout: number
  /** How long they are waited for. 0 is for ever. */
  limit: number
}

/** By seed, the newest game that is going on. The engine is no key, as the window brings a new one for each move. */
const tables = new Map<string, Table>()

/** Servers in one game share its table. A seat that is taken there shows that this is another game on the same seed. */
function tableFor({ seed }: Engine, seat: number, timeout: number): Table {
  const open = tables.get(seed)
  if (!open || open.manners[seat])
    tables.set(seed, { id: randomUUID(), timeout, manners: [] })
  return tables.get(seed)!
}

function lastMoveOf(game: Engine, seat: number): Direction {
  return game.ticks === 0 ? 'up' : game.snakes[seat].heading
}

/** Seats a server for one game. It never fails: a snake that gets no move repeats its last. */
export function seatServerBot({ url, customizations }: Server, seat: number, times: ServerTimes): SeatedBot {
  const requests = { start: requestTo(url, 'start'), move: requestTo(url, 'move'), end: requestTo(url, 'end') }
  const manner = { ...PLAIN, customizations }
  const answers = noAnswers()
  let table: Table | undefined
  let lastMove: Promise<unknown> | undefined

  const post = (name: keyof typeof requests, state: string) => send(requests[name], state, times.limit)

  function note(miss: NonNullable<Reply['miss']>, why: string): null {
    answers[miss]++
    answers.firstProblem ??= why
    return null
  }

  function read(reply: Reply, ms: number): Direction | null {
    answers.moves++
    manner.latency = String(Math.round(ms))
    manner.shout = ''
    if (reply.miss === null || reply.miss === 'invalid') {
      answers.totalMs += ms
      answers.maxMs = Math.max(answers.maxMs, ms)
    }
    if (reply.miss)
      return note(reply.miss, reply.why)
    const { move, shout } = fieldsOf(reply.text)
    manner.shout = textOr(shout, '')
    if (isDirection(move))
      return move
    const [part, value] = move === undefined ? ['answer', reply.text] : ['move', move]
    return note('invalid', `the ${part} was ${describeAnswer(value)}`)
  }

  async function ask(game: Engine): Promise<Direction> {
    const isFirst = !table
    table ??= tableFor(game, seat, times.timeout)
    table.manners[seat] = manner
    // The other servers of this game sit down meanwhile.
    if (isFirst)
      await Promise.resolve()
    const state = stateOf(game, seat, table)
    if (isFirst)
      await post('start', state)
    const askedAt = performance.now()
    const reply = await post('move', state)
    return read(reply, performance.now() - askedAt) ?? lastMoveOf(game, seat)
  }

  async function end(game: Engine): Promise<void> {
    if (!table)
      return
    if (tables.get(game.seed) === table)
      tables.delete(game.seed)
    const state = stateOf(game, seat, table)
    await lastMove
    await post('end', state)
  }

  return { move: game => lastMove = ask(game), end, answers }
}
