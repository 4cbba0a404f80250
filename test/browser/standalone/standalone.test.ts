import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, test } from 'vitest'
import { fromCode, parseRecord, toCode } from '../../../src/index.ts'
import { fileOf, playedOut, recordOf, seedWithOneMeal, writeScratch } from '../../support/games.ts'
import { KEYS, play, ROOT, scratchFolder, until } from '../../support/terminal.ts'
import { BROWSERS, click, press, see, steer, textOf, TICK_MS, useBrowser, wait } from '../browser.ts'
import { gamesIn, hostPage, PAGE_FILE, restoreStorage } from '../static-host.ts'

const FRIENDS_GAME = recordOf({}, game => game.score === 20, { crash: true })
const CODE = toCode(FRIENDS_GAME)

/** Goes straight on until the game is over. */
async function crash(page) {
  await press(page, 'Enter')
  await wait(page, 23 * TICK_MS)
  await see(page, 'Share')
}

async function follow(page, link) {
  await page.evaluate((link) => { location.href = link }, link)
}

async function reload(page) {
  await page.reload()
  await see(page, '', 'main')
}

/** Runs before the page's own code, and hides its closing from it. Chromium closes a busy tab in this way. */
function giveNoWarning() {
  for (const name of ['pagehide', 'visibilitychange', 'blur'])
    addEventListener(name, event => event.stopImmediatePropagation(), true)
}

async function pick(page, file) {
  const [picker] = await Promise.all([page.waitForFileChooser(), click(page, 'Import')])
  await picker.accept([file])
  await see(page, 'Close', 'dialog')
}

const turnsIn = async page => (await gamesIn(page)).map(game => game.turns).sort()

test('the page is under 500 KB, with its licence notices inside', () => {
  expect(statSync(PAGE_FILE).size).toBeLessThan(500_000)
  const html = readFileSync(PAGE_FILE, 'utf8')
  expect(['Evan', 'David Bau', 'Jake Archibald', 'Paul Miller'].filter(name => !html.includes(name))).toEqual([])
})

describe.each(BROWSERS)('in %s', (name) => {
  const openTab = useBrowser(name)

  test('a game from the terminal is raced in the page, and the answer\'s link in the terminal', async () => {
    const first = play(['--size', 'small', '--speed', '30', '--seed', seedWithOneMeal({ cols: 18, rows: 8 })])
    await first.waitFor('Enter start')
    first.type(KEYS.enter)
    await first.waitFor('y share')
    first.type('yq')
    await first.ended()
    const [code] = /sg1\w+/.exec(first.output)

    const { address, requests } = await hostPage()
    const page = await openTab(`${address}#${code}`)
    await page.evaluate(() => {
      navigator.share = async ({ text }) => { window.shared = text }
    })
    await steer(page, 'u')
    await crash(page)
    await press(page, 'y')
    const answer = await until(async () => await page.evaluate(() => window.shared) ?? expect.unreachable())
    expect(answer).toContain('You won our race by 10')
    expect(answer.split('\n').at(-1)).toBe(`${address}#${toCode(fromCode(answer))}`)
    expect(requests).toEqual(['/games/snake.html'])

    const second = play(['race', answer], { home: first.home })
    await second.waitFor('Enter start')
    second.type(KEYS.enter)
    await second.waitFor('y share')
    second.type('yq')
    await second.ended()
    expect(second.output).toContain('I won our race by 10')
  })

  test('from the disk, a hard rival thinks in a worker, a reload keeps the round, and no request is made', async () => {
    const round = playedOut({ mode: 'versus', seats: ['human', '3'] }, game => game.ticks === 3)
    const page = await openTab(`${pathToFileURL(PAGE_FILE)}#${toCode(round)}`)
    const requests = []
    page.on('request', request => /^(blob|data):/.test(request.url()) || requests.push(request.url()))
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype
      window.questions = 0
      Worker.prototype.postMessage = function (...message) {
        window.questions++
        postMessage.apply(this, message)
      }
    })
    await press(page, 'Enter')
    // The game asks for the next move only after it has had an answer.
    await until(async () => {
      await wait(page, TICK_MS)
      expect(await page.evaluate(() => window.questions)).toBeGreaterThan(2)
    })
    expect(requests).toEqual([])
    await reload(page)
    await see(page, 'Paused')
    expect(await gamesIn(page)).toMatchObject([{ mode: 'versus', cause: null }])
  })

  test('two tabs that continue one game keep both, though one closes mid-game with no warning', async () => {
    const { address } = await hostPage()
    const first = await openTab(address)
    await press(first, 's')
    await steer(first, 'uu')
    await press(first, 'p')
    await until(async () => expect(await turnsIn(first)).toEqual(['u']))

    const second = await openTab(address)
    await second.evaluateOnNewDocument(giveNoWarning)
    await reload(second)
    await press(second, 'c')
    await see(second, 'Score', 'header')
    await steer(second, 'rr')
    await second.close()
    await first.bringToFront()
    await press(first, 'p')
    await wait(first, 30 * TICK_MS)
    expect(await textOf(first, 'footer')).toContain('again')
    await first.close()

    const third = await openTab(address)
    await until(async () => {
      await wait(third, 1000)
      const games = (await gamesIn(third)).map(({ turns, cause, ticks }) => `${turns}: ${cause ?? `${ticks} ticks`}`)
      // A tab may close after it writes a state and before it deletes the earlier one. The store hides that file.
      expect(games.filter(game => game !== 'u: 2 ticks').sort()).toEqual(['u2r: 4 ticks', 'u: wall'])
    })
  })

  if (name === 'chromium')
    testOnce(openTab)
})

/** These do not depend on the browser. */
function testOnce(openTab) {
  test('a link opens its race in an open page, and no game is lost to it, to a bad link or to a reload', async () => {
    const page = await openTab((await hostPage()).address)
    await press(page, 'q', 's')
    await steer(page, 'uu')
    await follow(page, `#${CODE.slice(0, -3)}`)
    await see(page, 'cut short or changed')
    await follow(page, `#${CODE.slice(0, 20)}%20${CODE.slice(20)}`)
    await see(page, 'Race the ghost: 20 points')
    await steer(page, 'd')
    await reload(page)
    await see(page, 'Paused')
    expect(await turnsIn(page)).toEqual(['d', 'u'])
    expect(await page.evaluate(() => localStorage.length)).toBe(0)
    expect(await textOf(page)).not.toMatch(/quit/i)
  })

  test('where storage is refused, play goes on and the page says that games are not kept', async () => {
    const page = await openTab((await hostPage()).address)
    await page.evaluateOnNewDocument(() => {
      const get = () => { throw new DOMException('The operation is insecure.', 'SecurityError') }
      ['indexedDB', 'localStorage', 'sessionStorage'].forEach(name => Object.defineProperty(window, name, { get }))
    })
    await reload(page)
    await follow(page, `#${CODE}`)
    await see(page, 'Race the ghost')
    await crash(page)
    await see(page, 'Games are not kept', '[role=alert]')
    await reload(page)
    await see(page, 'Games are not kept', '[role=alert]')
  })

  test('while the database gives no answer, Home warns, and a late answer loses nothing', async () => {
    const { address, emptyPage } = await hostPage()
    const page = await openTab(address)
    await click(page, 'arcade')
    // This read waits for the setting's write.
    await press(page, 'g')
    await see(page, 'No games yet')
    await press(page, 'm')
    const blocker = await openTab(emptyPage)
    await blocker.evaluate(() => new Promise((resolve) => {
      indexedDB.open('temir-sg').onsuccess = ({ target }) => {
        const table = target.result.transaction('state', 'readwrite').objectStore('state')
        const hold = () => { table.count().onsuccess = hold }
        resolve(hold())
      }
    }))
    await page.bringToFront()
    await page.reload()
    await wait(page, 1000)
    await see(page, 'not being kept yet', '[role=alert]')
    await see(page, 'Watch the autopilot')
    await press(page, 's')
    await steer(page, 'uu')
    await press(page, 'p', 'm')
    await blocker.close()
    await see(page, 'Continue classic')
    await see(page, 'Play arcade')
    expect(await textOf(page, '[role=alert]')).toBeUndefined()
  })

  test('a save that finds the storage full is reported and retried, and then persistence is asked for', async () => {
    const page = await openTab(`${(await hostPage()).address}#${CODE}`)
    await page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put
      IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }
      navigator.storage.persist = async () => { window.hasAsked = true }
    })
    await crash(page)
    await see(page, 'Not saved: the browser\'s storage is full', '[role=alert]')
    expect(await page.evaluate(() => window.hasAsked)).toBeUndefined()
    await page.evaluate(() => { IDBObjectStore.prototype.put = window.put })
    await until(async () => {
      await wait(page, 2000)
      expect(await page.evaluate(() => window.hasAsked)).toBe(true)
    })
    expect(await gamesIn(page)).toHaveLength(1)
  })

  test('a file is imported and continued, and its game is exported as a download', async () => {
    const page = await openTab((await hostPage()).address)
    await pick(page, writeScratch('photo.jpg', Buffer.from([255, 216, 255])))
    await see(page, 'not a temir-sg record', 'dialog')
    await click(page, 'Close')
    await pick(page, fileOf(playedOut({ mode: 'versus', seats: ['human', 'sly.js'] }, game => game.ticks === 3)))
    expect(await textOf(page, 'dialog')).toMatch(/not available here.*RaceReplay Add to my records Close/)
    await click(page, 'Close')
    await pick(page, fileOf(recordOf({}, game => game.score === 20)))
    await click(page, 'Continue')
    await crash(page)

    const downloadPath = scratchFolder()
    await (await page.createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath })
    await press(page, 'm', 'g')
    await see(page, 'Log')
    await click(page, 'Log')
    await see(page, 'export')
    await press(page, 'x')
    await see(page, 'as a download')
    const [file] = /temir-sg-\w+\.json/.exec(await textOf(page))
    expect([await until(() => parseRecord(readFileSync(join(downloadPath, file))))]).toEqual(await gamesIn(page))
  })

  // A browser wrote this fixture. Never update it.
  test('the storage of version 1 opens whole, with the save that a closing tab had begun', async () => {
    const { address, emptyPage } = await hostPage()
    const page = await openTab(emptyPage)
    await restoreStorage(page, JSON.parse(readFileSync(join(ROOT, 'test/fixtures/browser-storage-1.json'), 'utf8')))
    await page.goto(address)
    await see(page, 'Play digits')
    expect(await textOf(page)).toMatch(/Continue digits.*3\/60 stars/)
    expect([(await gamesIn(page)).length, await page.evaluate(() => localStorage.length)]).toEqual([7, 0])
    await press(page, 'g')
    await see(page, '230')
  })

  test('the policy stops a request, and text from becoming markup', async () => {
    const { address, emptyPage, requests } = await hostPage()
    const page = await (await openTab(emptyPage)).browser().newPage()
    await page.goto(address)
    await expect(page.evaluate(url => fetch(url), emptyPage)).rejects.toThrow('Failed to fetch')
    await expect(page.evaluate(() => { document.body.innerHTML = '<b>' })).rejects.toThrow('TrustedHTML')
    await page.close()
    expect(requests).toEqual(['/empty', '/games/snake.html'])
  })
}
