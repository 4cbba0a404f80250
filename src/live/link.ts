// The link to a lobby: http://ADDRESS:PORT/#WORD. A browser never sends the part after the # in a request.

/** A word starts with this many letters that stay the same for the life of its lobby. The rest of it can change. */
export const LOBBY_LETTERS = 3

export const DEFAULT_PORT = 7625

export interface LobbyAddress {
  /** The address with its port. */
  host: string
  word: string
  isSecure: boolean
}

export function linkTo(address: string, port: number, word: string): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/#${word}`
}

/** Reads a link as people type it, with or without `http://`. It gives `null` if the address or the word is missing. */
export function readLink(link: string): LobbyAddress | null {
  const text = link.trim()
  try {
    const { protocol, host, hash } = new URL(/^https?:\/\//i.test(text) ? text : `http://${text}`)
    const word = /^#([a-z\d]{1,64})/.exec(hash.toLowerCase())?.[1]
    return word ? { host, word, isSecure: protocol === 'https:' } : null
  }
  catch {
    return null
  }
}
