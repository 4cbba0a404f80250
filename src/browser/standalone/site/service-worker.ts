// Lets the site open with no network. The whole game is in its one page, so that is all that is kept, and a version
// can never be mixed with another.

// TypeScript's own types for service workers cannot be used in one project with those of the DOM.
interface WorkerEvent {
  request: Request
  waitUntil: (work: Promise<unknown>) => void
  respondWith: (response: Promise<Response>) => void
}
declare const self: {
  location: Location
  skipWaiting: () => Promise<void>
  addEventListener: (type: 'install' | 'fetch', listener: (event: WorkerEvent) => void) => void
}

interface Answer {
  response: Response
  /** It is the game or a redirect, so it opens in place of the kept page. */
  isGood: boolean
}

const FOLDER = new URL('./', self.location.href).href
const PAGE = `${FOLDER}index.html`
/** Copies of the site under other paths share this cache, each with a key of its own. */
const CACHE = 'temir-sg'
/** On a network that is slower than this, the kept page opens, and the new one is kept for the next visit. */
const PATIENCE_MS = 3000

/** A server can answer 200 with a maintenance notice, or with a file that is only half uploaded. */
function isWholeGame(html: string): boolean {
  return html.includes('<meta name="application-name" content="temir-sg">') && html.includes('</html>')
}

/** Asks the server for the page, whatever the HTTP cache holds, and keeps it if it is the game. */
async function download(request: RequestInfo): Promise<Answer> {
  const response = await fetch(request, { cache: 'no-cache' })
  if (!response.ok)
    return { response, isGood: response.type === 'opaqueredirect' }
  const body = await response.blob()
  // A browser refuses to navigate to a response that was redirected, but takes this copy of it.
  const page = new Response(body, response)
  const isGood = isWholeGame(await body.text())
  // A full storage must not stop the page from opening.
  if (isGood)
    await caches.open(CACHE).then(cache => cache.put(PAGE, page.clone())).catch(() => {})
  return { response: page, isGood }
}

async function newestPage(downloading: Promise<Answer>): Promise<Response> {
  const kept = await caches.match(PAGE, { cacheName: CACHE }).catch(() => undefined)
  if (!kept)
    return (await downloading).response
  const timeout = new Promise<null>(resolve => setTimeout(resolve, PATIENCE_MS, null))
  const answer = await Promise.race([downloading.catch(() => null), timeout])
  return answer?.isGood ? answer.response : kept
}

self.addEventListener('install', event => event.waitUntil(download(PAGE).then(() => self.skipWaiting())))

self.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url)
  if (event.request.mode !== 'navigate' || ![FOLDER, PAGE].includes(origin + pathname))
    return
  const downloading = download(event.request)
  event.waitUntil(downloading.catch(() => {}))
  event.respondWith(newestPage(downloading))
})

// This makes the file a module for TypeScript, so that `self` above is its own.
export {}
