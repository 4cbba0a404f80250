import { readonly, shallowRef } from 'vue'
import { type AnswerOf, type BodyOf, type CallName, PRESENCE } from '../protocol.ts'

/** The line to the command that served this page. */
export function createLink(token: string) {
  const presence = new AbortController()
  const isGone = shallowRef(false)

  async function post(name: string, init: RequestInit): Promise<Response> {
    const response = await fetch(`/api/${name}`, { method: 'POST', headers: { Authorization: `Bearer ${token}` }, ...init })
      .catch(() => Promise.reject(new Error('the command has ended')))
    if (!response.ok)
      throw new Error(await response.text())
    return response
  }

  /** With `keepalive`, the request outlives the tab. */
  async function call<Name extends CallName>(name: Name, body: BodyOf<Name>, { keepalive = false } = {}): Promise<AnswerOf<Name>> {
    return (await post(name, { body: JSON.stringify(body), keepalive })).json()
  }

  /** Keeps the command running. `ending` resolves when it is about to end all the same, or has died. */
  async function join(): Promise<{ ending: Promise<unknown> }> {
    const { body } = await post(PRESENCE, { signal: presence.signal })
    return { ending: body!.getReader().read().catch(() => {}) }
  }

  function leave(): void {
    presence.abort()
    isGone.value = true
  }

  return { call, join, leave, isGone: readonly(isGone) }
}

export type Link = ReturnType<typeof createLink>
