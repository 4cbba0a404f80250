import http from 'node:http'
import https from 'node:https'
import { urlToHttpOptions } from 'node:url'

const MAX_ANSWER_BYTES = 65_536

/** With no proxy, whatever the environment says: we connect only to the URL that was given. */
const AGENTS = { 'http:': new http.Agent({ keepAlive: true }), 'https:': new https.Agent({ keepAlive: true }) }

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'there is no such host',
}

export type Reply = { miss: null, text: string } | { miss: 'late' | 'failed' | 'invalid', why: string }

/** A GET of a URL, or a POST of JSON to a name under its path. */
export function requestTo(base: string, name?: string): http.RequestOptions {
  const url = new URL(base)
  if (name)
    url.pathname = `${url.pathname.replace(/\/+$/, '')}/${name}`
  const { protocol, hostname, port, path, auth } = urlToHttpOptions(url)
  const get = { protocol, hostname, port, path, auth, agent: AGENTS[protocol as keyof typeof AGENTS] }
  return name ? { ...get, method: 'POST', headers: { 'content-type': 'application/json' } } : get
}

/** It never rejects, and follows no redirect. A limit of 0 is none. */
export function send(options: http.RequestOptions, body: string | undefined, limitMs: number): Promise<Reply> {
  const { request } = options.protocol === 'https:' ? https : http
  return new Promise((resolve) => {
    let current: http.ClientRequest
    let isSettled = false
    const timer = limitMs > 0 ? setTimeout(giveUp, limitMs, 'late', `no answer came in ${limitMs} ms`) : undefined

    function settle(reply: Reply): void {
      isSettled = true
      clearTimeout(timer)
      resolve(reply)
    }

    function giveUp(miss: 'late' | 'failed' | 'invalid', why: string): void {
      settle({ miss, why })
      current.destroy()
    }

    function onError({ code = '', message }: NodeJS.ErrnoException): void {
      giveUp('failed', CAUSES[code] ?? (code || message))
    }

    function onResponse(response: http.IncomingMessage): void {
      const status = response.statusCode!
      const chunks: Buffer[] = []
      let size = 0
      response.on('error', onError)
      if (status >= 300)
        return giveUp('failed', `the status was ${status}${status < 400 ? ', and no redirect is followed' : ''}`)
      response.on('data', (chunk: Buffer) => {
        chunks.push(chunk)
        size += chunk.length
        if (size > MAX_ANSWER_BYTES)
          giveUp('invalid', 'the answer was over 64 KB')
      })
      response.on('end', () => settle({ miss: null, text: Buffer.concat(chunks).toString() }))
    }

    function attempt(): void {
      current = request(options, onResponse).end(body).on('error', (error: NodeJS.ErrnoException) => {
        // A server may close an idle connection just as it is taken up again, which is no fault of its own.
        if (!isSettled && current.reusedSocket && (error.code === 'ECONNRESET' || error.code === 'EPIPE'))
          attempt()
        else
          onError(error)
      })
    }

    attempt()
  })
}
