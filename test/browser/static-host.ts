import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { extname, join } from 'node:path'
import { ROOT } from '../support/terminal.ts'

export const PAGE_FILE = join(ROOT, 'dist/temir-sg.html')
const SITE = join(ROOT, 'dist/site')
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png' }

/** Each host has its own port, and so its own storage in the browser. Returns the origin. */
async function host(respond) {
  const server = createServer(respond)
  // It stays open until the worker ends. A port that was used again would bring back its storage.
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** Serves the page that stands alone. */
export async function hostPage() {
  const requests = []
  const origin = await host(({ url }, response) => {
    requests.push(url)
    // Any other path is an empty page, from which a test can reach the same storage.
    response.writeHead(200, { 'Content-Type': 'text/html' })
    response.end(url === '/games/snake.html' ? readFileSync(PAGE_FILE) : '<link rel="icon" href="data:,"><main></main>')
  })
  return { address: `${origin}/games/snake.html`, emptyPage: `${origin}/empty`, requests }
}

/** Serves dist/site/ under a path, with long caching. A test can change `files`, or set `fault` to answer instead. */
export async function hostSite(path = '/any/path/') {
  const files = Object.fromEntries(readdirSync(SITE).map(name => [name, readFileSync(join(SITE, name))]))
  const site = { files, fault: null, address: '' }
  site.address = await host(({ url }, response) => {
    const name = url.split('?')[0].slice(path.length) || 'index.html'
    if (site.fault)
      return site.fault(response)
    // Many hosts send a request for index.html on to its folder.
    if (url.endsWith('/index.html'))
      return response.writeHead(301, { Location: path }).end()
    if (!url.startsWith(path) || !files[name])
      return response.writeHead(404, { 'Content-Type': 'text/html' }).end('<main>Not found</main>')
    response.writeHead(200, { 'Content-Type': TYPES[extname(name)], 'Cache-Control': 'max-age=86400' }).end(files[name])
  }) + path
  return site
}

/** The records in a tab's database. It reads the documented format, and none of the page's code. */
export function gamesIn(page) {
  return page.evaluate(async () => {
    const resultOf = request => new Promise((resolve) => { request.onsuccess = () => resolve(request.result) })
    const database = await resultOf(indexedDB.open('temir-sg'))
    const table = database.transaction('files').objectStore('files')
    const texts = await resultOf(table.getAll(IDBKeyRange.bound('games/', 'games0')))
    database.close()
    return texts.map(text => JSON.parse(text))
  })
}

/** Fills a tab's storage with a fixture. */
export function restoreStorage(page, fixture) {
  return page.evaluate(({ name, version, tables, local }) => new Promise((resolve) => {
    Object.assign(localStorage, local)
    const request = indexedDB.open(name, version)
    request.onupgradeneeded = () => {
      for (const [tableName, rows] of Object.entries(tables)) {
        const table = request.result.createObjectStore(tableName)
        Object.entries(rows).forEach(([key, value]) => table.put(value, key))
      }
    }
    request.onsuccess = () => resolve(request.result.close())
  }), fixture)
}
