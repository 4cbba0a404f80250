import { type Ref, shallowRef } from 'vue'
import type { GameRecord } from '../../records/record.ts'
import type { StoredGame } from '../../records/store.ts'
import { Changes } from '../changes.ts'
import { type Answer, type CallName, type Calls, ENDING, LEFT_FOR_GOOD, type ResultOf } from '../protocol.ts'

const RECONNECT_MS = 1000
const GOING_AWAY = 1001
const PROBLEMS = { lost: 'the command cannot be reached', ended: 'the command has ended' }

/** A socket that drops is `lost` only once a new one has failed too. `ending` is the time for a last save. */
export type ConnectionState = 'open' | 'lost' | 'ending' | 'ended'

/** The line to the command that served this page. */
export interface Connection {
  state: Readonly<Ref<ConnectionState>>
  /** The latest state that the command has said it stored. */
  lastSaved: Readonly<Ref<GameRecord | null>>
  save: (game: StoredGame) => Promise<string>
  call: <Name extends CallName>(name: Name, ...args: Parameters<Calls[Name]>) => Promise<ResultOf<Name>>
  tell: (name: 'begin' | 'move', game: StoredGame) => void
  leave: () => void
}

export function connect(token: string): Connection {
  const state = shallowRef<ConnectionState>('open')
  const lastSaved = shallowRef<GameRecord | null>(null)
  /** The calls that have no answer yet. A new socket asks them again, which is harmless. */
  const waiting = new Map<number, { ask: () => void, settle: (answer: Answer) => void }>()
  let count = 0
  let changes = new Changes()
  let socket = open()

  function open(): WebSocket {
    // Anything else is not the token, and might not be allowed as a protocol.
    const opened = new WebSocket(`ws://${location.host}`, token.replace(/\W/g, '') || 'none')
    opened.onclose = () => {
      cutOff('lost')
      setTimeout(reopen, RECONNECT_MS)
    }
    opened.onopen = () => {
      opened.onclose = onBreak
      changes = new Changes()
      state.value = 'open'
      waiting.forEach(({ ask }) => ask())
    }
    opened.onmessage = ({ data }) => {
      if (data === ENDING) {
        state.value = 'ending'
        return
      }
      const { number, ...answer } = JSON.parse(data)
      waiting.get(number)?.settle(answer)
    }
    return opened
  }

  /** Firefox closes the socket as it begins to leave the page. A new one would be cut off, and look like a lost tab. */
  function onBreak({ code }: CloseEvent): void {
    if (state.value === 'ending')
      cutOff('ended')
    else if (code === GOING_AWAY)
      setTimeout(reopen, RECONNECT_MS)
    else
      reopen()
  }

  function reopen(): void {
    if (state.value !== 'ended')
      socket = open()
  }

  function cutOff(how: 'lost' | 'ended'): void {
    state.value = how
    waiting.forEach(({ settle }) => settle({ problem: PROBLEMS[how] }))
  }

  /** The arguments are made only as they are sent, since a change means nothing on another socket. */
  function send(name: CallName, makeArgs: () => unknown[], number?: number): void {
    if (socket.readyState === WebSocket.OPEN)
      socket.send(JSON.stringify({ name, args: makeArgs(), number }))
  }

  async function request<Name extends CallName>(name: Name, makeArgs: () => unknown[]): Promise<ResultOf<Name>> {
    if (state.value === 'lost' || state.value === 'ended')
      throw new Error(PROBLEMS[state.value])
    const number = count++
    const ask = () => send(name, makeArgs, number)
    ask()
    const { result, problem } = await new Promise<Answer>(settle => waiting.set(number, { ask, settle }))
    waiting.delete(number)
    if (problem !== undefined)
      throw new Error(problem)
    return result as ResultOf<Name>
  }

  async function save(game: StoredGame): Promise<string> {
    const id = await request('save', () => [changes.pack(game)])
    lastSaved.value = game.record
    return id
  }

  function leave(): void {
    socket.onclose = null
    socket.close(LEFT_FOR_GOOD)
    cutOff('ended')
  }

  return {
    state,
    lastSaved,
    save,
    call: (name, ...args) => request(name, () => args),
    tell: (name, game) => send(name, () => [changes.pack(game)]),
    leave,
  }
}
