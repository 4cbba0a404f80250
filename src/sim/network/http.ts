import http from 'node:http'
import https from 'node:https'
import { unescape } from 'node:querystring'
import { urlToHttpOptions } from 'node:url'
import type { MissKind } from '../answers.ts'

const MAX_ANSWER_BYTES = 65_536
const MAX_QUOTE_LENGTH = 200
/** A shorter query value, such as the 1 of `?v=1`, is not a secret, and masking it would garble a quote. */
const MIN_SECRET_LENGTH = 4

/** These agents ignore any proxy in the environment, so we connect only to the URL that was given. */
const AGENTS = { 'http:': new http.Agent({ keepAlive: true }), 'https:': new https.Agent({ keepAlive: true }) }

export const NOT_LISTENING = 'nothing is listening there'
/** The errors that mean that no connection can be made. */
const UNREACHABLE: Record<string, string> = {
  ECONNREFUSED: NOT_LISTENING,
  ENOTFOUND: 'there is no such host',
  EHOSTUNREACH: 'its host cannot be reached',
  ENETUNREACH: 'its network cannot be reached',
}

export type Reply
  = | { miss: null, text: string }
    | { miss: MissKind, why: string, text?: string, status?: number, isGone?: boolean }

/** Unlike `decodeURIComponent`, `unescape` accepts a `%` that starts no escape. */
function loginOf({ username, password }: URL): string | undefined {
  return username || password ? `${unescape(username)}:${unescape(password)}` : undefined
}

/** The options for a GET of a URL or, with `name`, for a POST of JSON to that name under its path. */
export function requestTo(base: string, name?: string): http.RequestOptions {
  const url = new URL(base)
  const auth = loginOf(url)
  url.username = url.password = ''
  if (name)
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${name}`
  const { protocol, hostname, port, path } = urlToHttpOptions(url)
  const headers = { 'user-agent': 'temir-sg', ...name && { 'content-type': 'application/json' } }
  const agent = AGENTS[protocol as keyof typeof AGENTS]
  return { protocol, hostname, port, path, auth, agent, headers, method: name ? 'POST' : 'GET' }
}

/** Quotes the start of a server's text. An error page often repeats the request, so the URL's secrets are masked. */
export function quoteAnswer(text: string, base: string): string {
  const url = new URL(base)
  const query = url.search.slice(1)
  const values = query.split('&').map(pair => pair.slice(pair.indexOf('=') + 1))
  const login = Buffer.from(loginOf(url) ?? '').toString('base64')
  const secrets = [query, login, url.password || url.username, ...values.filter(v => v.length >= MIN_SECRET_LENGTH)]
  let safe = text
  for (const secret of secrets.filter(Boolean))
    safe = safe.replaceAll(secret, '***').replaceAll(unescape(secret), '***')
  return `"${safe.trim().replace(/\s+/g, ' ').slice(0, MAX_QUOTE_LENGTH)}"`
}

/** What was wrong with a reply, with the server's own words if it sent any. */
export function describeMiss({ why, text }: { why: string, text?: string }, base: string): string {
  return text ? `${why}, with the answer ${quoteAnswer(text, base)}` : why
}

function replyOf(status: number, text: string): Reply {
  const note = status >= 300 && status < 400 ? ' (redirects are not followed)' : ''
  const why = `the status was ${status}${note}`
  return status === 200 ? { miss: null, text } : { miss: 'failed', why, text, status }
}

/** Sends one request. The promise never rejects. A `limitMs` of 0 means no timeout. */
export function send(
  options: http.RequestOptions, body: string | undefined, limitMs: number, maxBytes = MAX_ANSWER_BYTES,
): Promise<Reply> {
  const { request } = options.protocol === 'https:' ? https : http
  const limit = maxBytes < 2 ** 20 ? `${maxBytes / 2 ** 10} KB` : `${maxBytes / 2 ** 20} MB`
  return new Promise((resolve) => {
    let current: http.ClientRequest
    let isSettled = false
    const onTimeout = () => giveUp({ miss: 'late', why: `no answer came in ${limitMs} ms` })
    const timer = limitMs > 0 ? setTimeout(onTimeout, limitMs) : undefined

    function settle(reply: Reply): void {
      isSettled = true
      clearTimeout(timer)
      resolve(reply)
    }

    function giveUp(reply: Reply): void {
      settle(reply)
      current.destroy()
    }

    function onError({ code = '', message }: NodeJS.ErrnoException): void {
      const why = code === 'ECONNRESET' ? 'the connection was cut' : UNREACHABLE[code] ?? (code || message)
      giveUp({ miss: 'failed', why, isGone: code in UNREACHABLE })
    }

    function onResponse(response: http.IncomingMessage): void {
      const chunks: Buffer[] = []
      let size = 0
      response.on('error', onError)
      response.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size > maxBytes)
          giveUp({ miss: 'invalid', why: `the answer was over ${limit}, with the status ${response.statusCode}` })
      })
      response.on('end', () => settle(replyOf(response.statusCode!, Buffer.concat(chunks).toString())))
    }

    function attempt(): void {
      current = request(options, onResponse).end(body).on('error', (error: NodeJS.ErrnoException) => {
        // A server may close an idle connection just as we reuse it. That is not its fault, so retry.
        if (!isSettled && current.reusedSocket && (error.code === 'ECONNRESET' || error.code === 'EPIPE'))
          attempt()
        else
          onError(error)
      })
    }

    attempt()
  })
}
