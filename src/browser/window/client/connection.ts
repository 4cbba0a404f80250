import { shallowRef } from 'vue'
import type { StoredGame } from '../../../records/store.ts'
import { isOutOfDate } from '../../tab/reload.ts'
import { Changes } from '../changes.ts'
import { type Answer, type CallName, type Calls, ENDING, LEFT_FOR_GOOD, type ResultOf } from '../protocol.ts'

const RECONNECT_MS = 1000
const GOING_AWAY = 1001
const PROBLEMS = { lost: 'the command cannot be reached', ended: 'the command has ended' }

/** `lost` means that the socket dropped and reconnecting failed. `ending` means the command waits for a last save. */
export type ConnectionState = 'open' | 'lost' | 'ending' | 'ended'

export type Connection = ReturnType<typeof connect>

/** Opens a WebSocket to the command that served this page, and reconnects when it drops. */
export function connect(token: string) {
  const state = shallowRef<ConnectionState>('open')
  /** The calls that have no answer yet. After reconnecting they are sent again, which is harmless. */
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

  /** The arguments are made at the moment of sending, because a `Change` is valid only on its own socket. */
  function send(name: CallName, makeArgs: () => unknown[], number?: number): void {
    if (socket.readyState === WebSocket.OPEN && !isOutOfDate())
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

  function leave(): void {
    socket.onclose = null
    socket.close(LEFT_FOR_GOOD)
    cutOff('ended')
  }

  return {
    state,
    call: <Name extends CallName>(name: Name, ...args: Parameters<Calls[Name]>) => request(name, () => args),
    callWithGame: <Name extends 'save' | 'locate'>(name: Name, game: StoredGame) => {
      return request(name, () => [changes.pack(game)])
    },
    /** Sends a game, and expects no answer. */
    tell: (name: 'begin' | 'move', game: StoredGame) => send(name, () => [changes.pack(game)]),
    leave,
  }
}
