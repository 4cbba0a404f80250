import http from 'node:http'
import https from 'node:https'

const MAX_ANSWER_BYTES = 65_536

/** With no proxy, whatever the environment says: we connect only to the URL that was given. */
const CLIENTS = {
  'http:': { request: http.request, agent: new http.Agent({ keepAlive: true }) },
  'https:': { request: https.request, agent: new https.Agent({ keepAlive: true }) },
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: 'nothing is listening there',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'there is no such host',
}

export type Reply = { miss: null, text: string } | { miss: 'late' | 'failed' | 'invalid', why: string }

/** A POST of JSON, or a GET with no body. It never rejects, and follows no redirect. A limit of 0 is none. */
export function send(url: URL, body: string | undefined, limitMs: number): Promise<Reply> {
  const { request, agent } = CLIENTS[url.protocol as keyof typeof CLIENTS]
  const options = body ? { agent, method: 'POST', headers: { 'content-type': 'application/json' } } : { agent }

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
      current = request(url, options, onResponse).end(body).on('error', (error: NodeJS.ErrnoException) => {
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
