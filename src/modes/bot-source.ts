// A bot is given as SOURCE or NAME=SOURCE, where the source is a level, a file or a URL.
import type { Player } from './setup.ts'

/** A name has none of the characters that come before an `=` in a path or a URL. */
const NAMED = /^([^=/\\?@#]+)=(.*)$/s
const URL_WITH_SECRETS = /https?:\/\/[^\s"]*[?@][^\s"]*/gi
/** In an address that lacks its `http://`: `user:password` before an `@`, or a query after a `?`. */
const BARE_SECRETS = /[^\s"/:]+:[^\s"/\\]*(?=@)|(?<=\?)[^\s"]*=[^\s"]*/g

/** The NAME of `NAME=SOURCE`, if there is one. */
export function givenName(who: Player): string | undefined {
  return NAMED.exec(who)?.[1]
}

export function sourceOf(who: Player): string {
  return NAMED.exec(who)?.[2] ?? who
}

export function withName(name: string, source: string): Player {
  return `${name.replace(/[=/\\?@#]/g, '_')}=${source}`
}

export const isUrl = (text: string) => /^https?:\/\//i.test(text)

export function isServer(who: Player): boolean {
  return isUrl(sourceOf(who))
}

/** Safari has `URL.canParse` only from version 17. */
function parseUrl(text: string): URL | null {
  try {
    return new URL(text)
  }
  catch {
    return null
  }
}

/** A server's URL without its path, or a file's name without its folders. */
export function shortSource(who: Player): string {
  const source = sourceOf(who)
  return (isServer(who) && parseUrl(source)?.origin) || source.split(/[/\\]/).at(-1)!
}

/** The source without a user, password, query string or fragment. `mask` is shown where a secret was. */
export function safeSource(who: Player, mask = ''): string {
  const source = sourceOf(who)
  if (!isServer(who))
    return source
  const url = parseUrl(source)
  if (!url)
    return 'an invalid URL'
  const { protocol, username, password, host, pathname, search } = url
  const login = mask && (username || password) && `${mask}@`
  return `${protocol}//${login}${host}${pathname === '/' ? '' : pathname}${mask && search && `?${mask}`}`
}

/** A bot as a printed command gives it. The user replaces each `***` with the secret. */
export function masked(who: Player): Player {
  const [name, source] = [givenName(who), safeSource(who, '***')]
  return name ? withName(name, source) : source
}

/** For a message that may repeat what the user typed. */
export function maskUrlsIn(text: string): string {
  return text.replace(URL_WITH_SECRETS, masked).replace(BARE_SECRETS, '***')
}
